"""What happens as the server starts, by `pore` or by `streamlit run`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from threading import Thread

import click
import streamlit as st
from streamlit import config
from streamlit.web.server.server_util import get_url

from .network import EVERY_INTERFACE
from .server import stay_offline


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    stay_offline()
    Thread(target=_load_first_page, daemon=True).start()
    if not config.get_option("server.headless"):
        Thread(target=_open_browser, daemon=True).start()
    yield


def _open_browser() -> None:
    """Streamlit opens none for an st.App. At localhost it would lack 127.0.0.1's progress."""
    host = config.get_option("server.address") or ""
    click.launch(get_url("127.0.0.1" if host in EVERY_INTERFACE else host))


def _load_first_page() -> None:
    """The browser takes about as long to fetch Streamlit's own code, so the two can overlap."""
    import_module(".card_table", __package__).load_home()
