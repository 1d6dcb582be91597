"""Files and folders into a library of lessons and puzzles, with every mistake listed."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import count, islice
from pathlib import Path

from pore.engine.errors import PoreError
from pore.language.words import LANGUAGES, words_in
from pore.paths import SHIPPED_CONTENT, TOP
from pore.prepared import prepared

from . import CONTENT_VARIABLE
from .checking import Content, ContentFile, check_file
from .document import MAX_MISTAKES, read_bytes
from .fields import BilingualText
from .lessons import Lesson
from .problems import FileError, Problem, quoted
from .puzzles import PuzzleSet
from .shipped import shipped_file
from .steps import Puzzle

YAML_ENDINGS = (".yaml", ".yml")
FIRST_DEAL = "play-a-deal"
# The static edition keeps our library and the files of `--content` under these names.
SHIPPED, SERVED = TOP / "shipped", TOP / "served"

Check = Callable[[Path, bytes], ContentFile]


@dataclass(frozen=True)
class Addition:
    """Holds a teacher's file as it stands in a library."""

    path: Path
    content: Content
    renamed: Mapping[str, str] = field(default_factory=dict)  # from an id that was taken


@dataclass(frozen=True)
class Library:
    lessons: tuple[Lesson, ...]  # the course
    puzzle_sets: tuple[PuzzleSet, ...]
    problems: tuple[Problem, ...] = ()
    additions: tuple[Addition, ...] = ()
    family_lessons: tuple[Lesson, ...] = ()
    first_deal: Lesson | None = None  # A newcomer plays it before the course.

    @property
    def all_lessons(self) -> tuple[Lesson, ...]:
        opening = (self.first_deal,) if self.first_deal else ()
        return opening + self.lessons + self.family_lessons

    @cached_property
    def ids(self) -> frozenset[str]:
        """Gives the ids of the lessons and the themes."""
        contents: tuple[Content, ...] = (*self.all_lessons, *self.puzzle_sets)
        return frozenset(each.id for each in contents)

    @cached_property
    def puzzles(self) -> dict[str, Puzzle]:
        return {puzzle.id: puzzle for each in self.puzzle_sets for puzzle in each.puzzles}

    def about_additions(self, folder: Path) -> str:
        """Tells whoever gave `--content` what was added, and which ids had to change."""
        renamings = (
            f'{addition.path}: the id "{old}" is taken, so here it is "{new}".'
            for addition in self.additions
            for old, new in addition.renamed.items()
        )
        return "\n".join((f"Files added from {folder}: {len(self.additions)}.", *renamings))

    def adding(self, files: Iterable[ContentFile]) -> "Library":
        """Gives the library with a teacher's files at its end.

        An id that is taken gets a prefix, so that nothing is lost.
        """
        lessons, themes = list(self.lessons), list(self.puzzle_sets)
        problems, additions = list(self.problems), list(self.additions)
        lesson_ids, theme_ids = {each.id for each in self.all_lessons}, {each.id for each in themes}
        puzzle_ids = set(self.puzzles)
        has_part = any(isinstance(each.content, Lesson) for each in additions)
        for file in files:
            problems += file.problems
            renamed: dict[str, str] = {}
            if isinstance(content := file.content, Lesson):
                part = content.part or (None if has_part else _own_part())
                name, has_part = _claim(content.id, "own-", lesson_ids, renamed), True
                lessons.append(content := content.model_copy(update={"id": name, "part": part}))
            elif content:
                name = _claim(content.id, "own-", theme_ids, renamed)
                puzzles = tuple(
                    _with_id(each, _claim(each.id, f"{name}.", puzzle_ids, renamed))
                    for each in content.puzzles
                )
                content = content.model_copy(update={"id": name, "puzzles": puzzles})
                themes.append(content)
            additions += [Addition(file.path, content, renamed)] if content else []
        return replace(
            self,
            lessons=tuple(lessons),
            puzzle_sets=tuple(themes),
            problems=tuple(problems),
            additions=tuple(additions),
        )


@cache
def shipped_library() -> Library:
    return prepared(SHIPPED, lambda: load_library(SHIPPED_CONTENT, shipped_file))


@cache
def served_library() -> Library:
    """Gives the library that everyone sees, and prints its mistakes to standard error once."""
    library = shipped_library()
    folders = [Path(folder)] if (folder := os.environ.get(CONTENT_VARIABLE)) else []
    if added := prepared(SERVED, lambda: list(check_files(folders))):
        library = library.adding(added)
    for problem in library.problems:
        print(problem, file=sys.stderr)
    return library


def load_library(paths: Iterable[Path], check: Check = check_file) -> Library:
    """Loads the files. One with a mistake is left out and reported, and the others are kept."""
    files = list(check_files(paths, check))
    lessons = [file.content for file in files if isinstance(file.content, Lesson)]
    first_deal = next((lesson for lesson in lessons if lesson.id == FIRST_DEAL), None)
    return Library(
        lessons=tuple(each for each in lessons if not each.relative and each is not first_deal),
        first_deal=first_deal,
        family_lessons=tuple(lesson for lesson in lessons if lesson.relative),
        puzzle_sets=tuple(file.content for file in files if isinstance(file.content, PuzzleSet)),
        problems=tuple(problem for file in files for problem in file.problems),
    )


def check_files(paths: Iterable[Path], check: Check = check_file) -> Iterator[ContentFile]:
    """Checks each file, and reports an id that an earlier file has already used."""
    taken: dict[tuple[str, str], dict[str, object]] = {}
    for file in (_checked(path, check) for path in _files(paths)):
        clashes = (
            Problem(file.path, line, PoreError("id-in-other-file", id=quoted(name), **place))
            for scope, name, line in file.ids
            if (place := taken.get((scope, name)))
        )
        if found := tuple(islice(clashes, MAX_MISTAKES)):
            problems = sorted((*file.problems, *found), key=lambda problem: problem.line or 0)
            file = replace(file, content=None, problems=tuple(problems))
        elif file.content:
            here = file.path.name
            taken |= {(scope, name): {"file": here, "line": line} for scope, name, line in file.ids}
        yield file


def _files(paths: Iterable[Path]) -> Iterable[Path]:
    """Lists the content files. A folder without any is listed itself, so that it is reported."""
    files: dict[str, Path] = {}
    for path in paths:
        inside = [Path(top, name) for top, _, names in os.walk(path) for name in names]
        for file in sorted(p for p in inside if _is_content(p.relative_to(path))) or [path]:
            files.setdefault(os.path.realpath(file), file)
    return files.values()


def _is_content(path: Path) -> bool:
    is_litter = any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)
    # Notepad adds .txt unless it is told not to.
    return path.name.lower().removesuffix(".txt").endswith(YAML_ENDINGS) and not is_litter


def _checked(path: Path, check: Check) -> ContentFile:
    try:
        if os.path.isdir(path):  # noqa: PTH112  (Path.is_dir raises for a name that is too long.)
            raise FileError("no-files")
        return check(path, read_bytes(path))
    except FileError as error:
        return ContentFile(path, None, (Problem(path, None, error),))


def _claim(name: str, prefix: str, taken: set[str], renamed: dict[str, str]) -> str:
    free, numbers = name, count(2)
    if free in taken:
        free = renamed[name] = prefix + name
    while free in taken:
        free = renamed[name] = f"{prefix}{name}-{next(numbers)}"
    taken.add(free)
    return free


def _with_id(puzzle: Puzzle, name: str) -> Puzzle:
    return puzzle if puzzle.id == name else puzzle.model_copy(update={"id": name})


def _own_part() -> BilingualText:
    return BilingualText(**{language: words_in(language)("own.part") for language in LANGUAGES})
