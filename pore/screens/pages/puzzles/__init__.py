"""/puzzles: Practise, or what ?mode=, ?theme= or a puzzle's own link asks for."""

from pore.screens.visit import one_of

from . import checkup, finding, menu, practice, sprint

VIEWS = {
    "": practice.PAGE,
    "menu": menu.PAGE,
    "checkup": checkup.PAGE,
    "finding": finding.PAGE,
    "sprint": sprint.PAGE,
}
PAGE = one_of(VIEWS, lambda visit: visit.param("mode"))
