"""Pore in the browser: streamlit run app.py"""

import streamlit as st
from starlette.middleware import Middleware

from pore.server.gate import Gate
from pore.server.routes import routes
from pore.server.start_up import lifespan


def main() -> None:
    from pore.server.card_table import show_table  # It loads while the browser does.

    show_table()


app = st.App(main, routes=routes(), middleware=[Middleware(Gate)], lifespan=lifespan)
