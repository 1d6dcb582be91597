"""What happens as the server starts, by `pore` or by `streamlit run`."""

import gc
import os
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib import import_module
from threading import Thread

import click
import streamlit as st
from streamlit import config
from streamlit.web.server.server_util import get_url

from pore.rooms import ROOMS_VARIABLE
from pore.rooms.limits import RoomError
from pore.rooms.location import check_location, may_hold_rooms

from .network import EVERY_INTERFACE
from .server import stay_offline

_FIRST_TIDYING_SECONDS, _TIDYING_SECONDS = 60, 3600


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    check_location(os.environ.get(ROOMS_VARIABLE, ""))
    stay_offline()
    Thread(target=_load_first_page, daemon=True).start()
    Thread(target=_tidy_rooms, daemon=True).start()
    if not config.get_option("server.headless"):
        Thread(target=_open_browser, daemon=True).start()
    yield


def _tidy_rooms() -> None:
    """Idle rooms go even if nobody opens another. Without a database, none is made for this."""
    time.sleep(_FIRST_TIDYING_SECONDS)
    while True:
        if may_hold_rooms(where := os.environ.get(ROOMS_VARIABLE, "")):
            from pore.rooms.service import rooms_at

            with suppress(RoomError):
                rooms_at(where).tidy()
        time.sleep(_TIDYING_SECONDS)


def _open_browser() -> None:
    """Streamlit opens none for an st.App. At localhost it would lack 127.0.0.1's progress."""
    host = config.get_option("server.address") or ""
    click.launch(get_url("127.0.0.1" if host in EVERY_INTERFACE else host))


def _load_first_page() -> None:
    """The browser takes about as long to fetch Streamlit's own code, so the two can overlap."""
    gc.disable()  # Code and content make no garbage.
    try:
        import_module(".card_table", __package__)
        import_module(".taps", __package__).this_site()
        import_module("pore.screens.pages.home")
    finally:
        gc.freeze()
        gc.enable()
