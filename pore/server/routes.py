"""The script that every address runs.

The card table reads the address and follows links itself. With st.navigation, Streamlit would
lock the page at an unknown address, and undo a link that was tapped while the line was down.
"""

import streamlit as st

from pore.screens.pages import page_named

from .card_table import assets, show_table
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
    show_table()
    warm_up_soon()
