"""/puzzles?mode=menu: the ways to practise, and the themes."""

from pore.content.puzzles import PuzzleSet
from pore.screens.kit.blocks import Block, Button, Group, Meter, Text, group
from pore.screens.kit.due import about_daily, about_review, count_due
from pore.screens.kit.tiles import emblem, tile
from pore.screens.visit import Page, Visit
from pore.training.generator import DIFFICULTIES, can_generate
from pore.training.practice.sprint import Sprint
from pore.training.progress.puzzle_log import mistakes, solved_in

_ICONS = {
    "mix": "puzzles",
    "checkup": "eye",
    "review": "undo",
    "mistakes": "wrong",
    "daily": "star",
    "sprint": "timer",
}


def draw(visit: Visit, notice: Block | None = None) -> Block:
    words, level = visit.words, visit.param("difficulty")
    level = level if level in map(str, DIFFICULTIES) else ""
    levels = (
        Button(
            words(f"puzzles.level.{each or 'composed'}"),
            href=visit.link("puzzles", mode="menu", difficulty=each) + "#themes",
            style="segment",
            pressed=each == level,
        )
        for each in ("", *map(str, DIFFICULTIES))
    )
    themes = (t for t in visit.library.puzzle_sets if not level or any(map(can_generate, t.rules)))
    return group(
        "page",
        notice,
        group(
            "page-head inline",
            Text(words("nav.puzzles"), "title"),
            Button(
                words("nav.progress"), href=visit.link("progress"), style="quiet", icon="progress"
            ),
        ),
        group("tiles", (_mode_tile(visit, mode) for mode in _ICONS)),
        group(
            "page-head",
            Text(words("puzzles.themes"), "heading"),
            group("segments", levels, label=words("puzzles.level.label")),
            anchor="themes",
        ),
        group("tiles", (_theme_tile(visit, theme, level) for theme in themes)),
    )


def _mode_tile(visit: Visit, mode: str) -> Group:
    words, about = visit.words, visit.words(f"mode.{mode}.about")
    if mode == "review":
        about = about_review(visit)
    elif mode == "daily":
        about = about_daily(visit)
    elif mode == "mistakes" and (count := len(mistakes(visit.store))):
        about = words("mode.mistakes.waiting", count=count)
    elif mode == "sprint" and (best := Sprint(visit.learner).best):
        about = words("sprint.best", count=best)
    picture = emblem(_ICONS[mode], is_urgent=mode == "review" and count_due(visit) > 0)
    return tile(picture, words(f"mode.{mode}.name"), about, visit.link("puzzles", mode=mode))


def _theme_tile(visit: Visit, theme: PuzzleSet, level: str) -> Group:
    solved = solved_in(visit.store, theme)
    label = visit.words("puzzles.solved", count=solved, total=len(theme.puzzles))
    meter = Meter(solved, len(theme.puzzles), label, "bar")
    href = visit.link("puzzles", theme=theme.id, difficulty=level)
    return tile(
        None, visit.say(theme.title), visit.say(theme.summary), href, None if level else meter
    )


PAGE = Page(draw)
