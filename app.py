"""Pore in the browser: streamlit run app.py"""

from pore.ui.routes import navigate

if __name__ == "__main__":
    navigate()
