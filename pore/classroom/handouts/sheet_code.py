"""The code on a worksheet, such as 7-12A-sevens: all that is needed to make it again."""

import re
from dataclasses import dataclass
from itertools import product

from pore.content.fields import HouseRules

EVERYTHING, BASICS = "", "*"  # mixes of themes; neither can be a theme's id
# These letters are on paper, so a new house rule must only add to them.
_HOUSES = {
    letter: HouseRules(chain=chain, worthless_sets_score=sets, last_seat_barks=barks)
    for letter, (barks, sets, chain) in zip(
        "ABCDEFGH", product((True, False), (True, False), (False, True)), strict=True
    )
}
_CODE = re.compile(r"(B?)([0-9]{1,6})-([0-9]{1,2})([A-H])(?:-(\w[\w.-]*))?", re.IGNORECASE)


@dataclass(frozen=True)
class SheetCode:
    theme: str
    seed: int
    count: int
    house: HouseRules

    def __str__(self) -> str:
        house = self.house.model_dump()
        letter = next(letter for letter, each in _HOUSES.items() if each.model_dump() == house)
        code = f"{self.seed}-{self.count}{letter}"
        return {EVERYTHING: code, BASICS: f"B{code}"}.get(self.theme, f"{code}-{self.theme}")


def read_code(text: str) -> SheetCode | None:
    """As copied from paper: spaces, the kind of dash and the letters' case do not matter."""
    found = _CODE.fullmatch(re.sub("[–−]", "-", "".join(text.split())))
    if not found or not int(found[2]) or (found[1] and found[5]):
        return None
    theme = BASICS if found[1] else found[5] or EVERYTHING
    return SheetCode(theme, int(found[2]), int(found[3]), _HOUSES[found[4].upper()])
