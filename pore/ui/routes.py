"""The app's addresses."""

import streamlit as st

from pore.screens.pages import PAGES

from .card_table import show_page
from .server import stay_offline
from .warm_up import warm_up_soon

_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
    '<rect width="32" height="32" rx="7" fill="#1c6247"/>'
    '<path d="M6 4l7 6h6l7-6 1 14-11 11L5 18z" fill="#f0a04b"/>'
    '<path d="M10 16h3v3h-3zm9 0h3v3h-3zm-5.5 7h5L16 26z"/></svg>'
)


def navigate() -> None:
    stay_offline()
    st.set_page_config(page_title="Pore", page_icon=_ICON, layout="wide")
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
