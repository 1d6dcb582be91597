"""The top of each ranking comes up under Pore's. Whole rankings would be too small to read."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from pore.family.rankings import Rung
from pore.play.games import GAMES
from pore.play.games.description import Ladder
from pore.screens.kit.blocks import Group, Text, group
from pore.screens.kit.relative_cards import RelativePainter
from pore.screens.kit.relative_ranking import draw_ladder
from pore.screens.visit import Visit

_FEWEST_CARDS = 6
_ROWS_UNDER_PORES = 3

Row = tuple[Ladder, list[str]]  # with the names of the games that share it


def frames(visit: Visit) -> list[Callable[[], Group]]:
    sharing: dict[Ladder, list[str]] = defaultdict(list)
    for game in GAMES.values():
        rungs, caption = game.ladders(visit.words)[0]
        sharing[Ladder(_top_of(rungs), caption)].append(game.name(visit.words))
    pores, *others = sharing.items()
    pages = (others[last - last % _ROWS_UNDER_PORES : last + 1] for last in range(len(others)))
    return [partial(_frame, visit, [pores, *page]) for page in ([], *pages)]


def _top_of(rungs: Sequence[Rung]) -> tuple[Rung, ...]:
    top: list[Rung] = []
    for rung in rungs:
        if sum(len(each.cards) for each in top) < _FEWEST_CARDS:
            top.append(Rung(rung.cards, are_equal=rung.are_equal))
    return tuple(top)


def _frame(visit: Visit, shown: Sequence[Row]) -> Group:
    words = visit.words
    rows = (
        group(
            "wall-rank",
            group("", Text(", ".join(names), "wall-name"), Text(caption) if caption else None),
            group("wall-top", draw_ladder(RelativePainter(words), rungs), Text("…", "wall-title")),
        )
        for (rungs, caption), names in shown
    )
    title = Text(words("family.slides.top"), "wall-title")
    return group(
        "banner wall-ranks", title, rows, Text(words("family.slides.left-out"), "wall-foot")
    )
