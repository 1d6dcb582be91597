"""Loading the rest of the app while the first visitor reads the first page."""

import gc
import sys
from functools import cache
from threading import Timer

import pore
from pore.content.library import shipped_library
from pore.screens.pages import PAGES, page_named

_DELAY_SECONDS = 2


@cache
def warm_up_soon() -> None:
    # The thread that sends replies would wait 5 ms for its turn, several times in each tap.
    sys.setswitchinterval(0.001)
    # At the default of 700 every tap sets off collections, and a full one stalls a crowd.
    gc.set_threshold(2000, 2, 60)
    timer = Timer(_DELAY_SECONDS, warm_up)
    timer.daemon = True
    timer.start()


def warm_up() -> None:
    for name in set(PAGES) - {"join"}:  # The database's code waits until someone wants a room.
        page_named(name)
    # The mined puzzles and the other lessons are read now.
    len(shipped_library().puzzles)
    sum(len(lesson.steps) for lesson in shipped_library().all_lessons)
    game = pore.new_game(seed=0)
    pore.make_bot("master").choose(game.view(game.leader))
    pore.Checkup().answer(None)
    # Code and content never become garbage, and looking through them would stall every user.
    gc.collect()
    gc.freeze()
