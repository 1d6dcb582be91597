"""/: one step for a newcomer, and today's few things for whoever comes back."""

from pore.engine.ranking import TRUMPS
from pore.rooms.location import is_off
from pore.training.practice.modes import streak_of
from pore.training.progress.course import LESSON
from pore.training.progress.rating import rating_of
from pore.training.progress.review import RULE

from ..kit.blocks import Block, Button, Group, Text, group
from ..kit.cards import Painter
from ..kit.due import about_daily, continue_button, due_tiles
from ..kit.tiles import emblem, tile
from ..visit import Page, Visit


def _draw(visit: Visit) -> Block:
    words = visit.words
    join = Button(words("live.have-code"), href=visit.link("join"), style="quiet", icon="people")
    is_back = any(key.startswith((LESSON, RULE)) for key in visit.store.entries)
    return group(
        "page home returning" if is_back else "page home new",
        group(
            "hero",
            group("banner", Painter(words).row(TRUMPS, "spread")),
            group(
                "hero-text",
                Text(words("home.welcome" if is_back else "home.title"), "title"),
                None if is_back else Text(words("home.lead"), "lead"),
                continue_button(visit),
            ),
        ),
        _today(visit) if is_back else None,
        None if is_off(visit.site.rooms) else group("tags", join),
    )


def _today(visit: Visit) -> Group:
    words, tiles = visit.words, due_tiles(visit)
    standing = words("puzzles.rating", count=rating_of(visit.store).value)
    if streak_of(visit.store).day == visit.now.date():
        standing += f". {about_daily(visit)}"
    else:
        daily = visit.link("puzzles", mode="daily")
        tiles.append(tile(emblem("star"), words("mode.daily.name"), about_daily(visit), daily))
    progress = tile(emblem("progress"), words("progress.title"), standing, visit.link("progress"))
    return group("today", Text(words("home.today"), "heading"), group("tiles", tiles, progress))


PAGE = Page(_draw)
