"""/teach?view=own: a teacher's own files."""

from ...blocks import Text, group
from ...visit import Page

PAGE = Page(lambda visit: group("page", Text(visit.words("nav.teach"), "title")))
