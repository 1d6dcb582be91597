"""/puzzles: "who wins this trick?", from all themes or from one (?theme=ID)."""

from dataclasses import replace

from pore.content.puzzles import PuzzleSet
from pore.training.puzzle_run import PuzzleRun

from ..blocks import Action, Block, Button, Meter, Text, group
from ..effects import Effects
from ..exercise import scene_of
from ..exercise.question import Question
from ..stage import stage
from ..visit import Dialog, Page, Visit


def _theme(visit: Visit) -> PuzzleSet | None:
    return next((s for s in visit.library.puzzle_sets if s.id == visit.param("theme")), None)


def _run(visit: Visit, theme: PuzzleSet | None) -> PuzzleRun:
    return PuzzleRun(visit.store, [theme] if theme else visit.library.puzzle_sets)


def _draw(visit: Visit) -> Block:
    words, theme = visit.words, _theme(visit)
    run = _run(visit, theme)
    question = Question(visit, run.puzzle, run.attempt)
    scene = scene_of(question)
    if question.is_solved and not run.attempt.replay:
        go_on = Button(words("puzzles.next"), ("go-on", run.puzzle.id), style="primary")
        scene = replace(scene, buttons=(*scene.buttons, go_on))
    head: list[Block] = [
        Text(visit.say(theme.title) if theme else words("nav.puzzles"), "title"),
        Text(words("puzzles.solved", count=run.solved, total=len(run.puzzles)), "small"),
        Button(words("puzzles.themes"), ("open", "themes"), style="quiet"),
    ]
    return stage(head, scene)


def _act(visit: Visit, action: Action) -> Effects:
    run = _run(visit, _theme(visit))
    if action == ("go-on", run.puzzle.id):
        run.go_on()
    else:
        run.save(Question(visit, run.puzzle, run.attempt).after(action))
    return ()


def _themes(visit: Visit) -> Dialog:
    words, tiles = visit.words, []
    for theme in (None, *visit.library.puzzle_sets):
        run = _run(visit, theme)
        label = words("puzzles.solved", count=run.solved, total=len(run.puzzles))
        text = group(
            "tile-text",
            Text(visit.say(theme.title) if theme else words("puzzles.all"), "tile-title"),
            Meter(run.solved, len(run.puzzles), label, "steps"),
        )
        href = visit.link("puzzles", theme=theme.id) if theme else visit.link("puzzles")
        tiles.append(group("tile", text, href=href))
    return Dialog(words("puzzles.themes"), group("tiles", tiles))


PAGE = Page(_draw, _act, {"themes": _themes})
