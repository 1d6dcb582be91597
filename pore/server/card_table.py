"""The card table: the one component that draws every page.

It reads the address and follows links itself. With st.navigation, Streamlit would lock the page
at an unknown address, and undo a link that was tapped while the line was down.
"""

import json

import streamlit as st

from pore.screens.pages import page_named
from pore.screens.session import Session
from pore.web.files import filled

from .site import this_site
from .warm_up import warm_up_soon

_KEY = "card_table"
_table = st.components.v2.component("pore_table", js=filled("mount.js"), isolate_styles=False)


def load_home() -> None:
    this_site()
    page_named("")


def show_table() -> None:
    st.set_page_config(page_title="Pore", layout="wide")
    _converse()
    warm_up_soon()


# In a fragment, a second click cannot abort the handling of the first.
@st.fragment
def _converse() -> None:
    if "session" not in st.session_state:
        st.session_state.session = Session(
            this_site(), st.context.locale, st.context.ip_address or ""
        )
    session: Session = st.session_state.session

    def receive() -> None:
        session.receive(st.session_state[_KEY].get("message"))

    reply = session.reply()
    # In a list, data is sent as JSON without Streamlit importing pandas to inspect it.
    # Streamlit would parse, sort and write a nested value again, only to identify it.
    _table(
        data=[json.dumps(reply, separators=(",", ":"), check_circular=False)],
        key=_KEY,
        on_message_change=receive,
    )
