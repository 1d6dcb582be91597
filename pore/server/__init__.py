"""The only part that imports Streamlit: the server, the routes and the card table."""
