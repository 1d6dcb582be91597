"""What a class's first answers show: pupils by rule, and the commonest false beliefs."""

import csv
import re
from collections import Counter
from dataclasses import dataclass
from io import StringIO

from pore.engine.rulebook import Rule
from pore.language.words import Words
from pore.training.diagnosis.misconceptions import BELIEFS

from ..room import Member, Room
from .state import LiveClass, class_in, pupils_in

# Spreadsheets read formulas, truth values, and dates such as "Jan 2" in the words of any locale.
_NOT_TEXT = re.compile(r"[=+\-@#\uff1d\uff0b\uff0d\uff20]|.*\d|(true|false|tosi|epätosi)$", re.I)


@dataclass(frozen=True)
class Score:
    right: int = 0
    asked: int = 0

    def adding(self, *, is_right: bool) -> "Score":
        return Score(self.right + is_right, self.asked + 1)


@dataclass(frozen=True)
class Result:
    pupil: Member
    total: Score
    by_rule: dict[str, Score]
    beliefs: tuple[str, ...]


@dataclass(frozen=True)
class ClassReport:
    results: list[Result]  # They are in the order of the names.

    @classmethod
    def of(cls, room: Room) -> "ClassReport":
        pupils = sorted(pupils_in(room), key=lambda pupil: pupil.name.casefold())
        return cls([_result(class_in(room), pupil) for pupil in pupils])

    @property
    def rules(self) -> list[Rule]:
        return [rule for rule in Rule if any(rule in each.by_rule for each in self.results)]

    @property
    def beliefs(self) -> list[tuple[str, int]]:
        """Each comes with how many pupils seem to hold it, and the commonest is first."""
        return Counter(belief for each in self.results for belief in each.beliefs).most_common()

    def as_csv(self, words: Words) -> bytes:
        """It is UTF-16 with tabs, since Excel splits any other CSV at its locale's separator.

        Right and asked are columns of their own, since 3/4 would become a date. All text is
        quoted, since LibreOffice also splits at commas and semicolons.
        """
        rules = self.rules
        titles = (words("live.total"), *(words(f"rule.{rule}.title") for rule in rules))
        heads = (words(f"live.csv.{n}", title=t) for t in titles for n in ("right", "asked"))
        text = StringIO()
        writer = csv.writer(text, dialect="excel-tab", quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow([words("live.pupil"), *heads, words("live.beliefs")])
        for each in self.results:
            scores = (each.total, *(each.by_rule.get(rule, Score()) for rule in rules))
            figures = (figure for score in scores for figure in (score.right, score.asked))
            beliefs = " / ".join(words(f"belief.{belief}") for belief in each.beliefs)
            writer.writerow([_as_text(each.pupil.name), *figures, beliefs])
        return f"\ufeff{text.getvalue()}".encode("utf-16-le")


def _as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell


def _result(state: LiveClass, pupil: Member) -> Result:
    """A belief counts if the check-up found it, or it fits half of the answers that test it."""
    total, by_rule, signs, against = Score(), dict[str, Score](), Counter[str](), Counter[str]()
    for mark in state.marks.get(pupil.id, {}).values():
        total = total.adding(is_right=mark.is_right)
        for rule in mark.rules:
            by_rule[rule] = by_rule.get(rule, Score()).adding(is_right=mark.is_right)
        (against if mark.is_right else signs).update(mark.beliefs)
    held = {*state.found.get(pupil.id, ()), *(b for b in signs if signs[b] >= against[b])}
    return Result(pupil, total, by_rule, tuple(belief for belief in BELIEFS if belief in held))
