"""/join on a site that has no rooms. It loads none of their code."""

from ..kit.blocks import Block, Text, group
from ..kit.no_rooms import games_without_rooms, no_rooms
from ..visit import Page, Visit


def _draw(visit: Visit) -> Block:
    code = {"code": visit.param("code")} if visit.param("code") else {}
    return group(
        "page setup joining",
        Text(visit.words("rooms.title"), "title"),
        no_rooms(visit, "join", "lead", **code),
        games_without_rooms(visit),
    )


PAGE = Page(_draw)
