"""What each page shows and what each tap does, as plain data and without Streamlit."""
