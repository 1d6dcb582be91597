"""The card table: the one component that draws every page.

Streamlit sends a component's code again with each change of its data. So the code and the card
faces go out once, through a loader, and the component that changes at each tap is a few lines.
"""

import json
from functools import cache
from pathlib import Path

import streamlit as st

from pore.screens.session import Session
from pore.web.faces import sprite

from .site import this_site

_WEB = Path(__file__).parents[1] / "web"
_KEY = "card_table"
# Later ones overrule earlier ones.
_STYLES = (
    *("base", "controls", "frame", "cards", "stage", "table", "pages"),
    *("family-compare", "family-trick", "family", "own-files-and-printing", "sandbox", "teach"),
    *("practice", "presenter", "forced-colours"),
)


def _source(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


@cache
def assets() -> dict[str, object]:
    return {
        "modules": {f"./{p.name}": _source(f"modules/{p.name}") for p in _WEB.glob("modules/*.js")},
        "styles": "\n".join(_source(f"styles/{name}.css") for name in _STYLES),
        "sprite": sprite(),
        "icon": _source("icon.svg"),  # As page_icon, it would make Streamlit import NumPy and PIL.
    }


_loader = st.components.v2.component("pore_loader", js=_source("loader.js"), isolate_styles=False)
_table = st.components.v2.component("pore_table", js=_source("mount.js"), isolate_styles=False)


def show_table() -> None:
    # In a list, data is sent as JSON without Streamlit importing pandas to inspect it.
    _loader(data=[assets()], key="card_table_loader")
    _converse()


# In a fragment, a second click cannot abort the handling of the first.
@st.fragment
def _converse() -> None:
    if "session" not in st.session_state:
        st.session_state.session = Session(this_site(), st.context.locale)
    session: Session = st.session_state.session

    def receive() -> None:
        session.receive(st.session_state[_KEY].get("message"))

    reply = session.reply()
    # Streamlit would parse, sort and write a nested value again, only to identify it.
    _table(
        data=[json.dumps(reply, separators=(",", ":"), check_circular=False)],
        key=_KEY,
        on_message_change=receive,
    )
