"""/cards: a companion for a game with real cards."""

from pore.screens.visit import one_of

from . import pad, script

PAGE = one_of({"": pad.PAGE, "script": script.PAGE}, lambda visit: visit.param("view"))
