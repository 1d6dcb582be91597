"""Loading the rest of the app while the first visitor reads the first page."""

import gc
import sys
from functools import cache
from threading import Timer

from pore.screens.warm_up import numpy_steps, page_steps, pdf_steps

from .garbage import collect_less_often
from .site import this_site

_DELAY_SECONDS = 2


@cache
def warm_up_soon() -> None:
    # The thread that sends replies would wait 5 ms for its turn, several times in each tap.
    sys.setswitchinterval(0.001)
    timer = Timer(_DELAY_SECONDS, warm_up)
    timer.daemon = True
    timer.start()


def warm_up() -> None:
    collect_less_often()
    for step in (*page_steps(this_site(), "en"), *numpy_steps(), *pdf_steps("en")):
        step()
    if this_site().has_rooms:
        from pore.rooms.snapshots import shape

        shape()  # The first class to be opened would otherwise wait for it.
    # Code and content never become garbage, and looking through them would stall every user.
    gc.collect()
    gc.freeze()
