"""Pore in the browser: streamlit run app.py"""

from pore.server.routes import navigate

if __name__ == "__main__":
    navigate()
