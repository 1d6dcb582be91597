"""What a teacher has chosen on /teach?view=print, and making it."""

import re
from dataclasses import dataclass

from pore.classroom.handouts.edition import Edition, Handout
from pore.classroom.handouts.sheet_code import BASICS, EVERYTHING, SheetCode
from pore.classroom.handouts.sheets import as_printed, puzzles_on
from pore.classroom.teachers_tab import CHOICES_KEY, Choices
from pore.content.fields import HouseRules
from pore.content.lessons import Lesson
from pore.content.puzzles import PuzzleSet
from pore.screens.visit import Visit
from pore.training.generator import can_generate

COUNTS = (6, 12, 18)
LAST_SEED = 999_999
MIXES = {BASICS: "print.worksheet.basics", EVERYTHING: "print.worksheet.mixed"}
_CHOICES = ("theme", "count", "seed", *HouseRules.model_fields)
_SWITCHES = {"1": True, "0": False}
_LONGEST_TITLE = 60
_LONGEST_VALUE = 200


def seed_from(text: str) -> int | None:
    return int(text) or None if re.fullmatch("[0-9]{1,6}", text.strip()) else None


@dataclass(frozen=True)
class PrintOrder:
    visit: Visit

    @property
    def house(self) -> HouseRules:
        stated = {name: _SWITCHES.get(self._chosen(name)) for name in HouseRules.model_fields}
        return HouseRules(**{name: is_on for name, is_on in stated.items() if is_on is not None})

    @property
    def theme(self) -> PuzzleSet | None:
        themes = self.visit.library.puzzle_sets
        return next((theme for theme in themes if theme.id == self._chosen("theme")), None)

    @property
    def lesson(self) -> Lesson | None:
        """A link that names a lesson prints that in place of puzzles."""
        lessons = self.visit.library.lessons
        return next((each for each in lessons if each.id == self.visit.param("lesson")), None)

    @property
    def is_theme_missing(self) -> bool:
        return self._chosen("theme") not in MIXES and self.theme is None

    @property
    def theme_id(self) -> str:
        """Gives the id of the theme or the mix.

        A link that chooses anything but a theme means a bit of everything.
        """
        if self.theme:
            return self.theme.id
        is_untouched = not self._made() and not any(self._linked())
        return BASICS if is_untouched or self._chosen("theme") == BASICS else EVERYTHING

    @property
    def code(self) -> SheetCode:
        chosen = SheetCode(self.theme_id, self.seed, self.count, self.house)
        return as_printed(self.visit.library, chosen)

    @property
    def count(self) -> int:
        return next((n for n in COUNTS if str(n) == self._chosen("count")), COUNTS[0])

    @property
    def available(self) -> int:
        """Tells how many of the `count` puzzles the theme can supply."""
        if self.theme is None or any(map(can_generate, self.theme.rules)):
            return self.count
        return min(self.count, len(self.theme.puzzles))

    @property
    def seed(self) -> int:
        return seed_from(self._chosen("seed")) or 1

    def choose(self, name: str, value: str) -> None:
        if name in _CHOICES and len(value) <= _LONGEST_VALUE:
            kept = self._made() | {"theme": self.theme_id}
            made = Choices(link=self._linked(), made=kept | {name: value})
            self.visit.store.write(CHOICES_KEY, made)

    def choose_sheet(self, code: SheetCode) -> None:
        house = {name: str(int(is_on)) for name, is_on in code.house.model_dump().items()}
        made = {"theme": code.theme, "count": str(code.count), "seed": str(code.seed), **house}
        self.visit.store.write(CHOICES_KEY, Choices(link=self._linked(), made=made))

    def _chosen(self, name: str) -> str:
        return self._made().get(name, self.visit.param(name))

    def _made(self) -> dict[str, str]:
        choices = self.visit.store.read(CHOICES_KEY, Choices)
        return choices.made if choices and choices.link == self._linked() else {}

    def _linked(self) -> tuple[str, ...]:
        return tuple(self.visit.param(name)[:_LONGEST_VALUE] for name in _CHOICES)

    def file_name(self, handout: str) -> str:
        parts = [self.visit.words.phrase(f"print.{handout}.file")]
        if handout in ("worksheet", "key"):
            parts.append(self.lesson.id if self.lesson else str(self.code))
        return "-".join(parts) + ".pdf"

    def make(self, handout: str) -> Handout:
        # These import fpdf2, which is slow, so they wait until someone prints.
        from pore.classroom.handouts.crib import crib_cards
        from pore.classroom.handouts.family_sheet import family_sheet
        from pore.classroom.handouts.lesson_tasks import printable_steps
        from pore.classroom.handouts.rules_sheet import rules_sheet
        from pore.classroom.handouts.tasks import said
        from pore.classroom.handouts.worksheet import Worksheet

        visit, words, theme = self.visit, self.visit.words, self.theme
        numbers = visit.settings.indices_in(words.language) == "numbers"
        edition = Edition(words, self.house, numbers, visit.settings.paper)
        ready_made = {"sheet": rules_sheet, "crib": crib_cards, "family": family_sheet}
        if handout in ready_made:
            return ready_made[handout](edition)
        named = self.lesson or theme
        title = said(words, named.title, _LONGEST_TITLE) if named else words(MIXES[self.theme_id])
        if lesson := self.lesson:
            sheet = Worksheet(edition, title, lesson.id, printable_steps(lesson))
        else:
            sheet = Worksheet(edition, title, self.code, puzzles_on(visit.library, self.code))
        return sheet.questions() if handout == "worksheet" else sheet.key()
