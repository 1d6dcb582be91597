"""A move that is not a play of cards: a pass, an answer, an exchange."""

from dataclasses import dataclass

from .cards import Card
from .notation import parse_cards, parse_play
from .plays import Play


@dataclass(frozen=True, slots=True)
class Call:
    """A call is written as its name and what it is about: `pass`, `trade 5H+7H`, `demand 2`."""

    name: str
    cards: tuple[Card, ...] = ()
    seat: int | None = None

    def __str__(self) -> str:
        about = "+".join(map(str, self.cards)) if self.seat is None else str(self.seat)
        return f"{self.name} {about}".rstrip()

    def __repr__(self) -> str:
        return f"<{self}>"


Move = Play | Call
PASS = Call("pass")
READY = Call(
    "ready"
)  # the answer of one who is asked only so that nobody can tell who has a choice

# Records number the calls by their place here, so add only at the end.
CALL_NAMES = (
    *("pass", "seize", "exchange", "show", "demand", "give", "trade", "turn", "look", "run"),
    *("play-on", "stop", "take", "pick", "keep", "swap-back", "keep-both", "ready", "claim"),
)
# These calls name cards or a seat.
CALLS_ABOUT = ("seize", "exchange", "show", "demand", "give", "trade", "turn", "pick")


def parse_move(text: str) -> Move:
    name, _, about = text.strip().partition(" ")
    if (name := name.lower()) not in CALL_NAMES:
        return parse_play(text)
    if (about := about.strip()) in tuple("0123456789"):
        return Call(name, seat=int(about))
    return Call(name, parse_cards(about))
