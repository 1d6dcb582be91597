"""From a sheet's code to its puzzles, and from a code on paper back to its sheet."""

from dataclasses import replace

from pore.content.library import Library
from pore.content.problems import quoted
from pore.content.puzzles import PuzzleSet
from pore.content.steps import Puzzle
from pore.engine.errors import PoreError

from .sheet_code import BASICS, EVERYTHING, SheetCode, check_digits
from .worksheet_puzzles import pick_own_puzzles, pick_puzzles

# The lesson plans teach these themes. Changing them would part printed sheets from their keys.
_BASIC_THEMES = ("trumps", "ranks", "suits", "worthless", "sevens", "feller", "traps")


class SheetError(PoreError):
    SECTION = "print"


def puzzles_on(library: Library, code: SheetCode) -> list[Puzzle]:
    own = _own_sets(library)
    if code.theme in own:
        return pick_own_puzzles(own[code.theme], code.seed, code.count, code.house)
    shipped = [theme for theme in library.puzzle_sets if theme.id not in own]
    if code.theme == EVERYTHING:
        themes = [theme for theme in shipped if theme.rules]
    elif code.theme == BASICS:
        themes = [theme for theme in shipped if theme.id in _BASIC_THEMES]
    else:
        themes = [theme for theme in shipped if theme.id == code.theme]
    return pick_puzzles(themes, code.seed, code.count, code.house)


def as_printed(library: Library, code: SheetCode) -> SheetCode:
    """Gives the code with its check digits, if the sheet is from a teacher's set."""
    if code.theme not in _own_sets(library):
        return code
    return replace(code, check=check_digits(puzzles_on(library, code)))


def find_sheet(library: Library, typed: SheetCode) -> SheetCode:
    """Finds the code that gives the very same sheet here, or raises SheetError if unsure."""
    own = _own_sets(library)
    ids = [BASICS, EVERYTHING, *(theme.id for theme in library.puzzle_sets)]
    alike = (each for each in ids if each.casefold() == typed.theme.casefold())
    named = typed.theme if typed.theme in ids else next(alike, None)
    if typed.check:
        # A set's id depends on what else a browser holds, so the digits decide between the sets.
        for theme in sorted(own, key=lambda each: each != named):
            if (code := as_printed(library, replace(typed, theme=theme))).check == typed.check:
                return code
    if named is None:
        raise SheetError("code-theme", theme=quoted(typed.theme))
    if typed.check:
        raise SheetError("code-changed", theme=quoted(typed.theme))
    if named in own:
        raise SheetError("code-unchecked", theme=quoted(typed.theme))
    return replace(typed, theme=named)


def _own_sets(library: Library) -> dict[str, PuzzleSet]:
    contents = (addition.content for addition in library.additions)
    return {content.id: content for content in contents if isinstance(content, PuzzleSet)}
