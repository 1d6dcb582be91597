"""/family: Pore's relatives."""

from ...blocks import Text, group
from ...visit import Page

PAGE = Page(lambda visit: group("page", Text(visit.words("nav.family"), "title")))
