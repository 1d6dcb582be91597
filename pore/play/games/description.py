"""What differs from one game to another, apart from its engine and its look on the table."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar, get_args

from pore.content.fields import HouseRules
from pore.engine.cards import Card, Suit
from pore.engine.errors import IllegalMoveError
from pore.engine.plays import Play
from pore.engine.position import Position
from pore.engine.protocol import AnyGame, AnyRules
from pore.engine.rules import Rules
from pore.family.facts import GameFacts, games
from pore.family.judge import Outcome
from pore.family.rankings import Chosen, Rung
from pore.language.words import Words

from ..record_error import RecordError

R = TypeVar("R", bound=AnyRules)

Length = Literal["deal", "short", "full"]
LENGTHS: tuple[Length, ...] = get_args(Length)
SHORT_GAME_COUNTERS = 4
USUAL_CHOSEN: Chosen = (Suit.HEARTS, Suit.SPADES)  # Rankings are shown with these suits chosen.


class Wishes(Protocol):
    """Holds what was chosen on the setup page. Each game takes from it what applies."""

    @property
    def length(self) -> Length: ...
    @property
    def bot(self) -> str: ...
    @property
    def players(self) -> int | None: ...
    def rules(self) -> Rules: ...


class SetupChoice(NamedTuple):
    """This is a choice before a game. `field` names the field of the setup for it."""

    field: str
    label: str
    names: Mapping[str, str]  # Each value on offer has its name here.
    current: str
    about: str = ""


class WayIn(NamedTuple):
    """Describes a link on a game's entry. Its label is under `family.start`."""

    name: str
    page: str
    params: Mapping[str, str] = {}


class Ladder(NamedTuple):
    """Holds a ranking's rungs from high to low. The caption says when it applies."""

    rungs: tuple[Rung, ...]
    caption: str = ""


@dataclass(frozen=True)
class ToldVerdict:
    """This is one game's verdict on a trick, in words."""

    game: str
    outcome: Outcome
    winner: Play | None
    summary: str
    reason: str
    turns: Sequence[str]  # This tells what each card did, if the trick can be played.
    caveats: Sequence[tuple[str, str]]  # Each is a tag and its sentence.
    culprits: tuple[Card, ...] = ()  # These cards make the trick unplayable.
    passes: tuple[Play, ...] = ()  # These could not have been played, so their seats pass.


class Notation(Protocol):
    """Says how a game is written in a link and in a file. What cannot be read gives None."""

    MOVE_CODE: re.Pattern[str]

    def write_table(self, rules: Any) -> str: ...
    def read_table(self, code: str) -> AnyRules | None: ...
    def write_move(self, text: str) -> str: ...
    def read_move(self, code: str) -> str | None: ...
    def file_lines(self, rules: Any, version: int) -> list[str]: ...
    def read_line(self, text: str) -> tuple[list[str], str]: ...


class Description(ABC, Generic[R]):
    """Tells the rest of the app about one game.

    `R` is the type of the game's rules, and `Any` is a game of its own engine.
    """

    id: str
    notation: Notation
    levels: tuple[str, ...]  # These bots play it, the weakest first.
    has_coach: bool  # It has advice, warnings, a card tracker, reviews and a next opponent.
    has_positions: bool  # It can start from cards that were laid out by hand.
    has_house_rules: bool
    needs_introduction: bool  # The course does not teach it, so pages name it and link to it.

    @property
    def facts(self) -> GameFacts:
        return games()[self.id]

    def name(self, words: Words) -> str:
        return self.facts.name.in_language(words.language)

    def level(self, wanted: str) -> str:
        """Gives the strongest bot there is, if the one wanted does not play this game."""
        return wanted if wanted in self.levels else self.levels[-1]

    # The methods below set a game up.

    @abstractmethod
    def rules(self, wishes: Wishes) -> R:
        """Raises RulesError if the game has no such table."""

    @abstractmethod
    def choices(self, words: Words, wishes: Wishes) -> list[SetupChoice]: ...

    def shared(self, rules: R) -> R:
        """Gives the rules for a table at which people see each other wait."""
        return rules

    @abstractmethod
    def listed_as(self, rules: R) -> str:
        """Gives the name under which past games of this kind are stored."""

    # The methods below replay a record.

    @abstractmethod
    def start(self, rules: R, seed: int, position: Position | None) -> AnyGame: ...

    @abstractmethod
    def replayed(self, game: Any, move: str) -> AnyGame: ...

    @abstractmethod
    def refusal(self, game: Any, move: str, number: int, error: IllegalMoveError) -> RecordError:
        """Explains why a recorded move is not legal in a game that is still going."""

    @abstractmethod
    def standing(self, game: Any) -> tuple[int, ...]:
        """Gives each side's counters or points."""

    # The methods below present the game among its relatives.

    @abstractmethod
    def ways_in(self) -> list[WayIn]: ...

    @abstractmethod
    def ladders(self, words: Words) -> list[Ladder]: ...

    @abstractmethod
    def further_rules(self, words: Words) -> list[str]:
        """Tells what the order of the cards does not show."""

    def caveats(self, words: Words) -> list[str]:
        """Tells which parts of the ranking are not from the sources."""
        return []

    @abstractmethod
    def verdict(
        self, words: Words, plays: Sequence[Play], chosen: Chosen, house: HouseRules
    ) -> ToldVerdict:
        """Judges two to four plays of one size, in which no card is repeated."""


def named_choice(
    words: Words, field: str, values: Sequence[str], current: str, about: str = ""
) -> SetupChoice:
    """Makes a choice whose label and values are named under `setup` in the catalogues."""
    names = {value: words(f"setup.{field}.{value}.name") for value in values}
    return SetupChoice(field, words(f"setup.{field}.label"), names, current, about)
