"""Loading the rest of the app while the first visitor reads the first page."""

import gc
import sys
from functools import cache
from threading import Timer

from pore.garbage import collector
from pore.language.words import words_in
from pore.screens.warm_up import numpy_steps, page_steps

from .site import this_site

_DELAY_SECONDS = 2


@cache
def warm_up_soon() -> None:
    # The thread that sends replies would wait 5 ms for its turn, several times in each tap.
    sys.setswitchinterval(0.001)
    # At the default of 700, every tap would set off collections.
    gc.set_threshold(2000)
    timer = Timer(_DELAY_SECONDS, warm_up)
    timer.daemon = True
    timer.start()


def warm_up() -> None:
    for step in (*page_steps(this_site(), "en"), *numpy_steps()):
        step()
    _make_a_handout()
    if this_site().has_rooms:
        from pore.rooms.snapshots import shape

        shape()  # The first class to be opened would otherwise wait for it.
    gc.collect()
    collector.start()


def _make_a_handout() -> None:
    """Loading the PDF library takes several times as long as making a handout with it.

    The crib sheet has every picture on it, and a picture is read only once.
    """
    from pore.classroom.handouts.crib import crib_cards
    from pore.classroom.handouts.edition import Edition

    crib_cards(Edition(words_in("en")))
