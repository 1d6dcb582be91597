"""What happens as the server starts, by `pore` or by `streamlit run`."""

import gc
import os
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from importlib import import_module
from threading import Thread

import click
import streamlit as st
from streamlit import config
from streamlit.web.server.server_util import get_url

from pore.rooms import ROOMS_VARIABLE
from pore.rooms.limits import RoomError
from pore.rooms.location import check_location, may_hold_rooms

from .capacity import MOST_TABS, raise_file_limit, tabs
from .network import own_address
from .phone_door import phone_door
from .server import stay_offline

_FIRST_TIDYING_SECONDS, _TIDYING_SECONDS = 60, 3600


@asynccontextmanager
async def lifespan(app: st.App) -> AsyncIterator[None]:
    _stop_if_rooms_are_refused()
    stay_offline()
    tabs.most = raise_file_limit()
    url = get_url(own_address(config.get_option("server.address") or ""))
    click.echo(f"Pore is running. Ctrl+C stops it.\nURL: {url}")
    if tabs.most < MOST_TABS:
        click.echo(f"The system's limit on open files (ulimit -n) allows {tabs.most} tabs at once.")
    Thread(target=_load_first_page, daemon=True).start()
    Thread(target=_tidy_rooms, daemon=True).start()
    if not config.get_option("server.headless"):
        # Streamlit opens no browser for an st.App.
        Thread(target=partial(click.launch, url), daemon=True).start()
    phone_door.app = app
    yield
    await phone_door.shut()
    from .copy_keeper import copy_keeper  # At the top it would delay the first page.

    copy_keeper(os.environ.get(ROOMS_VARIABLE, "")).write(everything=True)


def _stop_if_rooms_are_refused() -> None:
    try:
        check_location(os.environ.get(ROOMS_VARIABLE, ""))
    except RoomError as error:
        click.echo(f"Error: {error}", err=True)
        os._exit(1)  # Starlette prints a traceback for anything that is raised, even SystemExit.


def _tidy_rooms() -> None:
    """Idle rooms go even if nobody opens another. Without a database, none is made for this."""
    time.sleep(_FIRST_TIDYING_SECONDS)
    while True:
        if may_hold_rooms(where := os.environ.get(ROOMS_VARIABLE, "")):
            from pore.rooms.service import rooms_at

            with suppress(RoomError):
                rooms_at(where).tidy()
        time.sleep(_TIDYING_SECONDS)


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
