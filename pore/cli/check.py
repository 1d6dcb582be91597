"""`pore check`: lesson and puzzle files against the engine."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pore.engine.rulebook import HOUSE_RULES
from pore.engine.trick import Trick
from pore.paths import SHIPPED_CONTENT

if TYPE_CHECKING:
    from pore.content.steps import Puzzle


@click.command("check")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
@click.option("--json", "as_json", is_flag=True, help="Print what the files hold as JSON.")
def check_command(paths: tuple[Path, ...], as_json: bool) -> None:
    """Check lesson and puzzle files or folders. Default: the shipped ones."""
    from pore.content.library import load_library  # `pore judge` starts faster without it.

    library = load_library(paths or SHIPPED_CONTENT)
    if as_json:
        lessons = [
            {
                "id": lesson.id,
                "title": lesson.title.in_language("en"),
                "exercises": lesson.exercises,
            }
            for lesson in library.all_lessons
        ]
        puzzles = [
            {"id": puzzle.id, **_facts(puzzle), "kind": puzzle.kind}
            for puzzle in library.puzzles.values()
        ]
        click.echo(json.dumps({"lessons": lessons, "puzzles": puzzles}))
    for problem in library.problems:
        click.echo(problem, err=True)
    if library.problems:
        raise SystemExit(1)
    if not as_json:
        exercises = sum(lesson.exercises for lesson in library.all_lessons)
        click.echo(
            f"No mistakes. Lessons: {len(library.all_lessons)}, exercises: {exercises}, "
            f"puzzles: {len(library.puzzles)}."
        )


def _facts(puzzle: "Puzzle") -> dict[str, object]:
    from pore.content.steps.strategy import SEED
    from pore.play.records import GameRecord, record_params

    if puzzle.kind != "force" and puzzle.kind != "best":
        return _who_wins(puzzle.verdict) if puzzle.kind == "winner" else {}
    record = GameRecord(puzzle.rules, SEED, position=puzzle.position).then(puzzle.trick)
    claim = {"within": puzzle.within} if puzzle.kind == "force" else {"basis": puzzle.basis}
    return {
        **record_params(record),
        "solutions": puzzle.solutions(()),
        **claim,
        "idea": puzzle.idea,
    }


def _who_wins(trick: Trick) -> dict[str, object]:
    house_rules = {name: getattr(trick.rules, name) for name in HOUSE_RULES.values()}
    return {"trick": str(trick), **house_rules, "winner": trick.winner}
