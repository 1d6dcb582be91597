"""The only part that imports Streamlit: the server, the routes and the card table."""

COPY_HEADER = "X-Pore"  # on the first page, so that a second `pore` knows a running copy
