"""What is particular to a game on the screen. No screen asks which game it is drawing."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from pore.content.steps import Step
from pore.engine.cards import Card
from pore.language.words import Words
from pore.play.games import GAMES
from pore.play.games.pore import PoreDescription
from pore.play.games.relative import RelativeDescription
from pore.play.moments import Moment

from ..visit import Visit
from .blocks import Group
from .cards import Painter
from .pore_guide import PoreGuide
from .relative_guide import RelativeGuide


class Guide(Protocol):
    """Presents one moment of a game in one language. `Any` is a move or a trick of that game."""

    words: Words  # They call the cards what this game calls them.

    def __init__(self, words: Words, moment: Moment, french_suits: bool) -> None: ...

    # The methods below draw the game's cards away from any table.
    @staticmethod
    def plain_painter(words: Words) -> Painter: ...
    @staticmethod
    def own_painter(visit: Visit, game: str) -> Painter: ...

    # The methods below lay the table.
    def title(self) -> str: ...
    def painter(self, *, badges: bool = False) -> Painter: ...
    def piles(self) -> Mapping[str, int]: ...
    def ranking(self) -> Group: ...
    def tracker(self, seat: int) -> Group | None: ...
    def known(self, seat: int) -> Sequence[Card]: ...  # These are known to be in its hand.
    def reminders(self) -> list[str]: ...  # They tell what holds for this deal.
    def won(self, seat: int) -> Sequence[Card]: ...  # These lie face up in front of the seat.
    def chips(self) -> int: ...  # A side starts with this many, or 0 if none are used.
    def cues(self) -> list[str]: ...  # web/modules/sound.js makes them seen and heard.

    # The methods below word the choice that a person faces.
    def is_deciding(self) -> bool: ...  # The seat on turn is being asked something.
    def question(self) -> str: ...
    def offers(self) -> list[str]: ...  # They tell what may be done besides playing a card.
    def refusals(self) -> Mapping[Card, str]: ...

    # The methods below give the sentences at the table.
    def move_name(self, move: Any) -> str: ...
    def tell_play(self, trick: Any, index: int) -> str: ...
    def tell_trick(self, trick: Any) -> tuple[str, str]: ...  # It gives the outcome and why.
    def news(self) -> list[str]: ...
    def narrated_news(self) -> list[str]: ...  # This is the news for those who watch.
    def scoring(self) -> list[str]: ...  # It tells what the trick that has just ended earned.
    def ending(self) -> list[str]: ...  # It tells what ended the game, if the score cannot.
    def tips(self, seen: tuple[str, ...]) -> dict[str, str]: ...  # The keys are stored.
    def surprises(self) -> list[str]: ...  # These stored keys name the finished trick's odd rules.
    def winners(self) -> str: ...
    def how_scored(self) -> str: ...
    def left_with(self, side: int) -> str: ...

    # The methods below give the sentences and questions for a class.
    def house_rules(self) -> list[str]: ...
    def class_news(self) -> str: ...
    def class_tips(self) -> list[str]: ...
    def class_scoring(self) -> list[str]: ...
    def who_wins(self, step_id: str) -> Step | None: ...


_BY_ENGINE: dict[type, type[Guide]] = {
    PoreDescription: PoreGuide,
    RelativeDescription: RelativeGuide,
}
GUIDES = {game: _BY_ENGINE[type(description)] for game, description in GAMES.items()}


def plain_painter(words: Words, game: str) -> Painter:
    """Draws French suits with no names on them. The game need not be one that can be played."""
    return GUIDES.get(game, RelativeGuide).plain_painter(words)


def own_painter(visit: Visit, game: str) -> Painter:
    """Draws the cards as the game's own table shows them, with their names."""
    return GUIDES.get(game, RelativeGuide).own_painter(visit, game)


def guide_to(words: Words, moment: Moment, *, french_suits: bool = False) -> Guide:
    return GUIDES[moment.view.game](words, moment, french_suits)
