"""/teach: a teacher's tools, chosen by ?view=."""

from ...visit import one_of
from . import overview, own, printing

VIEWS = {"": overview.PAGE, "print": printing.PAGE, "own": own.PAGE}
PAGE = one_of(VIEWS, lambda visit: visit.param("view"))
