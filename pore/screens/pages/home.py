"""/: what Pore is, and where to begin."""

from pore.engine.notation import parse_cards
from pore.engine.ranking import TRUMPS

from ..blocks import Block, Text, group
from ..cards import Painter
from ..visit import Page, Visit
from .learn import continue_button

_COVERS = {"learn": "9C AH 6D", "puzzles": "7D JC KC", "table": "AS 9H 8S", "rules": "KH KS KC"}


def _draw(visit: Visit) -> Block:
    words, painter = visit.words, Painter(visit.words)
    tiles = (
        group(
            "tile",
            group("cover", painter.row(parse_cards(cover), "spread")),
            group(
                "tile-text",
                Text(words(f"nav.{page}"), "tile-title"),
                Text(words(f"home.about.{page}"), "small"),
            ),
            href=visit.link(page),
        )
        for page, cover in _COVERS.items()
    )
    return group(
        "page home",
        group(
            "hero",
            group("banner", painter.row(TRUMPS, "spread")),
            group(
                "hero-text",
                Text(words("home.title"), "title"),
                Text(words("home.lead"), "lead"),
                continue_button(visit),
            ),
        ),
        group("tiles", tiles),
    )


PAGE = Page(_draw)
