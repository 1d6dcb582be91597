"""What stands in the place of a live class or a friends' table, on a site that has no rooms."""

from ..address import Address
from ..visit import Visit
from .blocks import Block, Button, Text


def no_rooms(visit: Visit, page: str, /, style: str = "body", **params: str) -> list[Block]:
    """Says that rooms are off, and links to this page on the site's rooms server, if it has one."""
    words, server = visit.words, visit.site.rooms_server
    if not server:
        return [Text(words("rooms.refused.off"), style)]
    href = server + Address(page, {**params, "lang": words.language}).href.removeprefix("./")
    return [Text(words("rooms.elsewhere"), style), Button(words("rooms.go-there"), href=href)]


def games_without_rooms(visit: Visit) -> list[Button]:
    words = visit.words
    return [
        Button(words("passing.title"), href=visit.link("table", view="pass"), icon="hand"),
        Button(words("friends.score-pad"), href=visit.link("cards"), icon="notes"),
    ]
