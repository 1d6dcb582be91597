"""The card table: the one component, which draws every page. taps.py talks with it.

It reads the address and follows links itself. With st.navigation, Streamlit would lock the page
at an unknown address, and undo a link that was tapped while the line was down.
"""

import time

import streamlit as st

from pore.web.files import filled, folder

_mount = filled("mount.js", files=folder())
_table = st.components.v2.component("pore_table", js=_mount, isolate_styles=False)


def show_table() -> None:
    st.set_page_config(page_title="Pore", layout="wide")
    # New data tells the table of a rerun. In a list, it is sent without importing pandas.
    _table(data=[time.time()], key="card_table")
