"""What a step asks, as a value. A lesson, a puzzle, a slide and a worksheet each draw it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pore.engine.cards import Card
from pore.engine.plays import Play
from pore.engine.rulebook import Rule
from pore.language.words import Words


@dataclass(frozen=True)
class Place:
    """Holds cards that lie together, or a side's score in words."""

    label: str
    cards: tuple[Card, ...] = ()
    lines: tuple[str, ...] = ()
    barks: bool = False
    choice: str = ""  # the id of the choice that picking it stands for
    is_hand: bool = False
    is_pore: bool = True  # In a relative, J♣ is no spitz.


@dataclass(frozen=True)
class Choice:
    id: str  # as the browser sends it and progress stores it
    label: str
    is_right: bool
    reason: str  # It does not give the answer away. Only a quiz's wrong option may lack one.
    play: Play | None = None  # if it is a play from the learner's hand
    needs: Rule | None = None  # The course leaves it out until it has taught this rule.


@dataclass(frozen=True)
class Question:
    prompt: str
    places: tuple[Place, ...]
    choices: tuple[Choice, ...]
    note: str  # the author's, for when the step is solved

    @property
    def right(self) -> list[Choice]:
        return [each for each in self.choices if each.is_right]

    def choice(self, answer: str) -> Choice:
        return next(each for each in self.choices if each.id == answer)


def symbols(cards: Iterable[Card]) -> str:
    return " ".join(card.symbol for card in cards)


def place_name(words: Words, index: int) -> str:
    return words(f"trick.place-{index + 1}" if index else "trick.lead")


def trick_places(
    words: Words,
    plays: Sequence[Play],
    names: Mapping[int, str] | None = None,
    *,
    are_choices: bool = False,
    is_pore: bool = True,
) -> tuple[Place, ...]:
    return tuple(
        Place(
            place_name(words, n) + (f" · {names[n]}" if names and n in names else ""),
            play.cards,
            barks=play.barks,
            choice=str(n) * are_choices,
            is_pore=is_pore,
        )
        for n, play in enumerate(plays)
    )
