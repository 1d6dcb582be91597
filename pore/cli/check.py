"""`pore check`: lesson and puzzle files against the engine."""

import json
from pathlib import Path

import click

from pore.engine.rulebook import HOUSE_RULES
from pore.engine.trick import Trick
from pore.paths import SHIPPED_CONTENT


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
            {"id": puzzle.id, **(_who_wins(puzzle.verdict) if puzzle.kind == "winner" else {})}
            | {"kind": puzzle.kind}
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


def _who_wins(trick: Trick) -> dict[str, object]:
    house_rules = {name: getattr(trick.rules, name) for name in HOUSE_RULES.values()}
    return {"trick": str(trick), **house_rules, "winner": trick.winner}
