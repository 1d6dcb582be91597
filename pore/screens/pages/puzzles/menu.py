"""/puzzles?mode=menu: the one place to train, with a suggested next step and the themes."""

from pore.content.puzzles import PuzzleSet
from pore.screens.kit.blocks import Block, Button, Group, Meter, Text, group
from pore.screens.kit.controls import segments
from pore.screens.kit.tiles import tile
from pore.screens.visit import Page, Visit
from pore.training.generator import DIFFICULTIES, can_generate
from pore.training.progress.puzzle_log import solved_in

from .ways import ways_to_train


def draw(visit: Visit, notice: Block | None = None) -> Block:
    words, level = visit.words, visit.param("difficulty")
    level = level if level in map(str, DIFFICULTIES) else ""
    levels = segments(
        words("puzzles.level.label"),
        {n: words(f"puzzles.level.{n or 'composed'}") for n in ("", *map(str, DIFFICULTIES))},
        level,
        lambda each: visit.link("puzzles", mode="menu", difficulty=each) + "#themes",
    )
    themes = (t for t in visit.library.puzzle_sets if not level or any(map(can_generate, t.rules)))
    return group(
        "page",
        notice,
        group(
            "page-head inline",
            Text(words("train.title"), "title"),
            Button(
                words("nav.progress"), href=visit.link("progress"), style="quiet", icon="progress"
            ),
        ),
        ways_to_train(visit),
        group("page-head", Text(words("puzzles.themes"), "heading"), levels, anchor="themes"),
        group("tiles", (_theme_tile(visit, theme, level) for theme in themes)),
    )


def _theme_tile(visit: Visit, theme: PuzzleSet, level: str) -> Group:
    solved = solved_in(visit.store, theme)
    label = visit.words("puzzles.solved", count=solved, total=len(theme.puzzles))
    meter = Meter(solved, len(theme.puzzles), label, "bar")
    href = visit.link("puzzles", theme=theme.id, difficulty=level)
    return tile(
        None, visit.say(theme.title), visit.say(theme.summary), href, None if level else meter
    )


PAGE = Page(draw)
