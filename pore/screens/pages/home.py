"""/: what Pore is, and where to begin."""

from pore.engine.notation import parse_cards
from pore.engine.ranking import TRUMPS
from pore.rooms.location import is_off
from pore.training.progress.course import LESSON
from pore.training.progress.rating import rating_of
from pore.training.progress.review import RULE

from ..kit.blocks import Block, Button, Group, Text, group
from ..kit.cards import Painter
from ..kit.due import about_daily, about_review, continue_button, due_tiles
from ..kit.tiles import emblem, tile
from ..visit import Page, Visit

_COVERS = {
    "learn": "9C AH 6D",
    "puzzles": "7D JC KC",
    "table": "AS 9H 8S",
    "rules": "KH KS KC",
    "family": "2H 4C 3D",
    "teach": "7C 7S 7H",
}


def _draw(visit: Visit) -> Block:
    words, painter = visit.words, Painter(visit.words)
    pages = (
        tile(
            group("cover", painter.row(parse_cards(cover), "spread")),
            words(f"nav.{page}"),
            words(f"home.about.{page}"),
            visit.link(page),
        )
        for page, cover in _COVERS.items()
    )
    join = Button(words("live.have-code"), href=visit.link("join"), style="quiet", icon="people")
    is_back = any(key.startswith((LESSON, RULE)) for key in visit.store.entries)
    return group(
        "page home returning" if is_back else "page home",
        group(
            "hero",
            group("banner", painter.row(TRUMPS, "spread")),
            group(
                "hero-text",
                Text(words("home.welcome" if is_back else "home.title"), "title"),
                Text(about_review(visit) if is_back else words("home.lead"), "lead"),
                continue_button(visit),
            ),
        ),
        group("tiles", due_tiles(visit), _for_today(visit)) if is_back else None,
        group("tiles", pages),
        None if is_off(visit.site.rooms) else group("tags", join),
    )


def _for_today(visit: Visit) -> list[Group]:
    words, daily = visit.words, visit.link("puzzles", mode="daily")
    rating = words("puzzles.rating", count=rating_of(visit.store).value)
    return [
        tile(emblem("star"), words("mode.daily.name"), about_daily(visit), daily),
        tile(emblem("progress"), words("progress.title"), rating, visit.link("progress")),
    ]


PAGE = Page(_draw)
