"""What every handout depends on, and what comes of it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pore.content.fields import HouseRules
from pore.engine.cards import Rank
from pore.engine.rules import unusual
from pore.language.words import Words
from pore.storage.settings import PaperSize


@dataclass(frozen=True)
class Edition:
    words: Words
    house: HouseRules = field(default_factory=HouseRules)
    numbers: bool = False  # 1, 11, 12 and 13 for A, J, Q and K, as in Finnish packs
    paper: PaperSize = "a4"

    def index(self, rank: Rank) -> str:
        return str(rank.number) if self.numbers else rank.value

    def house_rule(self, name: str, is_on: bool) -> str:
        return self.words(f"print.house.{name}.{'on' if is_on else 'off'}")

    def house_rules(self, **in_other_words: str) -> str:
        """Gives a line about the unusual house rules, which is empty if there are none."""
        changed = [
            in_other_words.get(name) or self.house_rule(name, is_on)
            for name, is_on in unusual(self.house).items()
        ]
        return self.words("print.house-rules", rules=" ".join(changed)) if changed else ""


class Handout(NamedTuple):
    pdf: bytes
    unprintable: tuple[str, ...]  # The font lacks these letters and emoji of a teacher's text.


def rhyme(words: Words) -> list[list[str]]:
    """Gives the couplets by which to remember the ranking."""
    parts = ("trumps", "ranks", "suits", "sevens")
    return [words.phrase(f"print.rhyme.{part}").split(" / ") for part in parts]
