"""The code on a worksheet, such as 7-12A-sevens: all that is needed to make it again.

The parts are the sheet's number, the number of puzzles, a letter for the house rules, and the
theme. "A" means the usual rules. The letter moves on by one for the chain, by two if worthless sets
do not score, and by four if the last seat may not bark. A sheet without a theme has a bit of
everything, or only the basics if the code begins with "B".

A teacher's set can change, so its sheets also carry five check digits: 7-12A40913-mine.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from zlib import crc32

from pore.content.fields import HouseRules
from pore.content.links import puzzle_params
from pore.content.steps import Puzzle

EVERYTHING, BASICS = "", "*"  # mixes of themes; neither can be a theme's id
# These letters are on printed sheets, so a new house rule must only add to them.
_HOUSES = {
    letter: HouseRules(chain=chain, worthless_sets_score=sets, last_seat_barks=barks)
    for letter, (barks, sets, chain) in zip(
        "ABCDEFGH", product((True, False), (True, False), (False, True)), strict=True
    )
}
_CODE = re.compile(
    r"(B?)([0-9]{1,6})-([0-9]{1,2})([A-H])([0-9]{5})?(?:-(\w[\w.-]*))?", re.IGNORECASE
)


@dataclass(frozen=True)
class SheetCode:
    theme: str
    seed: int
    count: int
    house: HouseRules
    check: str = ""

    def __str__(self) -> str:
        house = self.house.model_dump()
        letter = next(letter for letter, each in _HOUSES.items() if each.model_dump() == house)
        code = f"{self.seed}-{self.count}{letter}{self.check}"
        return {EVERYTHING: code, BASICS: f"B{code}"}.get(self.theme, f"{code}-{self.theme}")


def check_digits(puzzles: Sequence[Puzzle]) -> str:
    """Sums up the cards and the questions in five digits, which rewording a note leaves alone."""
    asked = [sorted(puzzle_params(puzzle).items()) for puzzle in puzzles]
    return f"{crc32(repr(asked).encode()) % 100_000:05}"


def read_code(text: str) -> SheetCode | None:
    """Reads a code as copied from paper, whatever its spaces, dashes and letter case."""
    found = _CODE.fullmatch(re.sub("[–−]", "-", "".join(text.split())))
    if not found:
        return None
    basics, seed, count, letter, check, theme = found.groups("")
    if not int(seed) or (basics and theme):
        return None
    theme = BASICS if basics else theme or EVERYTHING
    return SheetCode(theme, int(seed), int(count), _HOUSES[letter.upper()], check)
