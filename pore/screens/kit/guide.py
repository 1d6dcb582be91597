"""What is particular to a game on the screen. No screen asks which game it is drawing."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from pore.content.steps import Step
from pore.engine.cards import Card
from pore.family.variants import VARIANTS
from pore.language.words import Words
from pore.play.moments import Moment

from .blocks import Group
from .cards import Painter
from .pore_guide import PoreGuide
from .relative_guide import RelativeGuide


class Guide(Protocol):
    """For one moment, in one language. `Any` is a move or a trick of the guide's own game."""

    has_coach: bool  # advice, warnings and the review
    words: Words  # which call the cards what this game does

    def title(self) -> str: ...
    def painter(self, *, badges: bool = False) -> Painter: ...
    def piles(self) -> Mapping[str, int]: ...
    def ranking(self) -> Group: ...
    def tracker(self, seat: int) -> Group | None: ...
    def known(self, seat: int) -> Sequence[Card]: ...  # to be in a hand that is not shown
    def reminders(self) -> list[str]: ...  # what holds for this deal
    def won(self, seat: int) -> Sequence[Card]: ...  # and laid face up in front of the seat
    def chips(self) -> int: ...  # that a side starts with, if its standing is kept in chips
    def cues(self) -> list[str]: ...  # what is to be seen and heard now: see web/modules/sound.js

    # The choice that a person faces
    def is_deciding(self) -> bool: ...  # the seat on turn is asked something
    def question(self) -> str: ...
    def offers(self) -> list[str]: ...  # what may be done besides playing a card
    def refusals(self) -> Mapping[Card, str]: ...

    # Sentences at the table
    def move_name(self, move: Any) -> str: ...
    def tell_play(self, trick: Any, index: int) -> str: ...
    def tell_trick(self, trick: Any) -> tuple[str, str]: ...  # its outcome, and perhaps why
    def news(self) -> list[str]: ...
    def narrated_news(self) -> list[str]: ...  # for those who watch
    def scoring(self) -> list[str]: ...  # of the trick that has just ended
    def ending(self) -> list[str]: ...  # what ended the game, if the score cannot say
    def tips(self, seen: tuple[str, ...]) -> dict[str, str]: ...  # by a name that is stored
    def winners(self) -> str: ...
    def how_scored(self) -> str: ...
    def left_with(self, side: int) -> str: ...

    # For a class
    def house_rules(self) -> list[str]: ...
    def class_news(self) -> str: ...
    def class_tips(self) -> list[str]: ...
    def class_scoring(self) -> list[str]: ...
    def who_wins(self, step_id: str) -> Step | None: ...


GUIDES: dict[str, Callable[[Words, Moment, bool], Guide]] = {
    "pore": PoreGuide,
    **dict.fromkeys(VARIANTS, RelativeGuide),
}


def guide_to(words: Words, moment: Moment, *, french_suits: bool = False) -> Guide:
    return GUIDES[moment.view.game](words, moment, french_suits)
