"""Files and folders into checked lessons and puzzles, with every mistake listed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from pore.paths import SHIPPED_CONTENT

from .document import Document, read_document
from .lessons import Lesson
from .problems import FieldError, FileError, KeyPath, Problem
from .puzzles import PuzzleSet
from .steps import Puzzle

_PLAIN_WORDS = {
    "missing": 'the key "{key}" is missing.',
    "union_tag_not_found": 'the key "kind" is missing.',
    "union_tag_invalid": "there is no kind {tag!r}. Choose from {expected_tags}.",
    "enum": '"{key}" must be one of {expected}.',
    "literal_error": '"{key}" must be one of {expected}.',
    "bool_parsing": '"{key}" must be true or false.',
    "int_parsing": '"{key}" takes whole numbers.',
    "string_type": '"{key}" must be text. Put it in quotes.',
    "tuple_type": '"{key}" must be a list.',
    "too_short": '"{key}" needs at least {min_length}.',
    "too_long": '"{key}" takes at most {max_length}.',
    "model_type": 'keys and values, such as "id: …", are expected here.',
    "model_attributes_type": 'keys and values, such as "id: …", are expected here.',
}


@dataclass(frozen=True)
class Library:
    lessons: tuple[Lesson, ...]
    puzzle_sets: tuple[PuzzleSet, ...]
    problems: tuple[Problem, ...] = ()

    @cached_property
    def puzzles(self) -> dict[str, Puzzle]:
        return {puzzle.id: puzzle for each in self.puzzle_sets for puzzle in each.puzzles}


@cache
def shipped_library() -> Library:
    return load_library(SHIPPED_CONTENT)


def served_library() -> Library:
    """What the app shows to everyone."""
    return shipped_library()


def load_library(paths: Iterable[Path]) -> Library:
    """A file with a mistake is left out and reported; the others are kept."""
    loaded: list[Lesson | PuzzleSet] = []
    problems: list[Problem] = []
    ids: dict[tuple[str, str], str] = {}
    for path in _files(paths, problems):
        try:
            document = read_document(path)
            content = _validate(document, path)
        except FileError as error:
            problems.append(Problem(path, error.line, str(error)))
        except ValidationError as error:
            found = (_problem(path, document, each) for each in _causes(error.errors()))
            problems += sorted(found, key=lambda problem: problem.line or 0)
        else:
            clashes = list(_claim_ids(content, path, document, ids))
            problems += clashes
            loaded += [] if clashes else [content]
    return Library(
        lessons=tuple(each for each in loaded if isinstance(each, Lesson)),
        puzzle_sets=tuple(each for each in loaded if isinstance(each, PuzzleSet)),
        problems=tuple(problems),
    )


def _files(paths: Iterable[Path], problems: list[Problem]) -> Iterable[Path]:
    files: dict[Path, Path] = {}
    for path in paths:
        found = [path]
        if path.is_dir():
            found = sorted(p for p in path.rglob("[!.]*") if p.suffix.lower() in (".yaml", ".yml"))
        if not found:
            problems.append(Problem(path, None, "this folder has no .yaml or .yml files."))
        for file in found:
            files.setdefault(file.resolve(), file)
    return files.values()


def _validate(document: Document, path: Path) -> Lesson | PuzzleSet:
    data = document.data
    if not isinstance(data, dict) or not {"steps", "puzzles"} & data.keys():
        raise FileError('a lesson file needs the key "steps", and a puzzle file "puzzles".', 1)
    # The number that orders the files is no part of a default id, so files can be reordered.
    name = re.sub(r"[^\w.-]+", "-", re.sub(r"^\d+-(?=.)", "", path.stem)).strip("-.")
    model = Lesson if "steps" in data else PuzzleSet
    return model.model_validate({"id": name[:80] or "untitled", **data})


def _causes(errors: Sequence[ErrorDetails]) -> Iterator[ErrorDetails]:
    """Without "too short" for a list that is short only because its items were refused."""
    parents = {error["loc"][:end] for error in errors for end in range(len(error["loc"]))}
    return (e for e in errors if e["type"] != "too_short" or e["loc"] not in parents)


def _problem(path: Path, document: Document, error: ErrorDetails) -> Problem:
    keys, context = error["loc"], error.get("ctx", {})
    key = next((part for part in reversed(keys) if isinstance(part, str)), "")
    if isinstance(cause := context.get("error"), Exception):
        keys += cause.keys if isinstance(cause, FieldError) else ()
        message = str(cause)
    elif error["type"] in _PLAIN_WORDS:
        message = _PLAIN_WORDS[error["type"]].format(key=key, **context)
    else:
        message = f'"{key}": {error["msg"]}.'
    return Problem(path, document.line_of(keys), message)


def _claim_ids(
    content: Lesson | PuzzleSet, path: Path, document: Document, ids: dict[tuple[str, str], str]
) -> Iterator[Problem]:
    claims: list[tuple[str, str, KeyPath]] = [(type(content).__name__, content.id, ())]
    if isinstance(content, Lesson):
        claims += [(str(path), step.id, ("steps", n)) for n, step in enumerate(content.steps)]
    else:
        claims += [("puzzle", each.id, ("puzzles", n)) for n, each in enumerate(content.puzzles)]
    for scope, name, keys in claims:
        line = document.line_of((*keys, "id"))
        if (scope, name) in ids:
            yield Problem(path, line, f'the id "{name}" is already used ({ids[scope, name]}).')
        ids.setdefault((scope, name), f"{path.name}, line {line}")
