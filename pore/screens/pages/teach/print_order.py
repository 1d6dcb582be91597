"""What the address of /teach?view=print asks for, and making it."""

import re
from dataclasses import dataclass

from pore.content.fields import HouseRules
from pore.content.puzzles import PuzzleSet
from pore.handouts.edition import Edition, Handout
from pore.training.generator import can_generate

from ...visit import Visit

HANDOUTS = ("sheet", "crib", "worksheet", "key")
COUNTS = (6, 12, 18)
LAST_SEED = 999_999
_CHOICES = ("theme", "count", "seed", *HouseRules.model_fields)
_SWITCHES = {"1": True, "0": False}
_LONGEST_TITLE = 60


def seed_from(text: str) -> int | None:
    return int(text) or None if re.fullmatch("[0-9]{1,6}", text.strip()) else None


@dataclass(frozen=True)
class Order:
    visit: Visit

    @property
    def house(self) -> HouseRules:
        stated = {name: _SWITCHES.get(self.visit.param(name)) for name in HouseRules.model_fields}
        return HouseRules(**{name: is_on for name, is_on in stated.items() if is_on is not None})

    @property
    def theme(self) -> PuzzleSet | None:
        themes = self.visit.library.puzzle_sets
        return next((theme for theme in themes if theme.id == self.visit.param("theme")), None)

    @property
    def count(self) -> int:
        return next((n for n in COUNTS if str(n) == self.visit.param("count")), COUNTS[0])

    @property
    def available(self) -> int:
        """How many of `count` the theme can supply."""
        if self.theme is None or any(map(can_generate, self.theme.rules)):
            return self.count
        return min(self.count, len(self.theme.puzzles))

    @property
    def seed(self) -> int:
        return seed_from(self.visit.param("seed")) or 1

    def link_with(self, name: str, value: str) -> str:
        chosen = {key: value if key == name else self.visit.param(key) for key in _CHOICES}
        return self.visit.link("teach", view="print", **{k: v for k, v in chosen.items() if v})

    def file_name(self, handout: str) -> str:
        parts = [self.visit.words.phrase(f"print.{handout}.file")]
        if handout in ("worksheet", "key"):
            parts += [self.theme.id] if self.theme else []
            parts.append(str(self.seed))
        return "-".join(parts) + ".pdf"

    def make(self, handout: str) -> Handout:
        # These import fpdf2, which is slow, so they wait until someone prints.
        from pore.handouts.crib import crib_cards
        from pore.handouts.picking import pick_puzzles
        from pore.handouts.rules_sheet import rules_sheet
        from pore.handouts.tasks import said
        from pore.handouts.worksheet import Worksheet

        visit, words, theme = self.visit, self.visit.words, self.theme
        edition = Edition(words, self.house, numbers=visit.settings.indices == "numbers")
        if handout in ("sheet", "crib"):
            return rules_sheet(edition) if handout == "sheet" else crib_cards(edition)
        title = (
            said(words, theme.title, _LONGEST_TITLE) if theme else words("print.worksheet.mixed")
        )
        themes = [theme] if theme else self._mixed()
        puzzles = pick_puzzles(themes, self.seed, self.count, self.house)
        sheet = Worksheet(edition, title, self.seed, puzzles)
        return sheet.questions() if handout == "worksheet" else sheet.key()

    def _mixed(self) -> list[PuzzleSet]:
        """The shipped themes on Pore's rules, so that an upload does not change a sheet."""
        library = self.visit.library
        added = {id(addition.content) for addition in library.additions}
        return [theme for theme in library.puzzle_sets if theme.rules and id(theme) not in added]
