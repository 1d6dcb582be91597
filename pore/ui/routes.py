"""The app's addresses."""

import streamlit as st

from pore.screens.pages import PAGES, page_named

from .card_table import assets, show_page
from .server import stay_offline
from .site import this_site
from .warm_up import warm_up_soon


def load_home() -> None:
    assets()
    this_site()
    page_named("")


def navigate() -> None:
    stay_offline()
    st.set_page_config(page_title="Pore", layout="wide")
    pages = [
        st.Page(lambda: None, title="Pore", url_path=name or None, default=not name)
        for name in PAGES
    ]
    # The card table draws the links: Streamlit's own hide behind a chevron on phones.
    page = st.navigation(pages, position="hidden")
    page.run()
    # Drawn outside the page's script, the table stays mounted when the page changes.
    show_page(page.url_path)
    warm_up_soon()
