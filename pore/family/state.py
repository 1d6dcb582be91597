"""A relative's game as data, with the small changes that its rules are made of."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, TypeVar

from pore.engine.calls import READY, Call
from pore.engine.cards import Card

from .events import Event, Noted
from .rankings import Chosen
from .tricks import RelativeTrick

T = TypeVar("T")


class Ask(NamedTuple):
    """Holds a question that a seat must answer before play goes on."""

    seat: int
    question: str
    calls: tuple[Call, ...]
    is_secret: bool = False  # that this seat is asked would tell the others of its cards
    withdrawn: tuple[Call, ...] = ()  # against the rules, but found in records of earlier releases
    offer: "Offer | None" = None


class Offer(NamedTuple):
    """An offer goes round the table, and only those with certain cards can take it."""

    question: str
    choices: tuple[tuple[int, tuple[Call, ...]], ...]  # the seats not yet asked, with their calls
    about: Card | None = None


class Sighting(NamedTuple):
    seat: int
    card: Card
    witnesses: tuple[int, ...] | None  # None is everyone


@dataclass(frozen=True, slots=True)
class State:
    id: str
    seats: int
    seed: int
    single_deal: bool
    dealer: int
    points: tuple[int, ...]  # by side, counted upward in every game
    trick: RelativeTrick
    asks_everyone: bool = False  # so that neither a wait nor a move shows who had a secret choice
    deal_number: int = 0  # from 1, once cards have been dealt
    order: tuple[int, ...] = ()  # the seat of each play of this trick
    hands: tuple[tuple[Card, ...], ...] = ()
    stock: tuple[Card, ...] = ()  # the top card first
    exposed: tuple[Card, ...] = ()
    gone: tuple[Card, ...] = ()
    face_down: Card | None = None
    sightings: tuple[Sighting, ...] = ()
    lacks: tuple[frozenset[Card], ...] = ()  # by seat, where play shows it
    risked: frozenset[Card] = frozenset()  # in this trick, whether announced or not
    counts_as: tuple[tuple[Card, Card], ...] = ()
    taken: tuple[int, ...] = ()  # tricks by seat
    ask: Ask | None = None
    memo: object = None  # whatever else one game's rules need to remember
    winners: tuple[int, ...] = ()  # sides; several share a win
    score: tuple[int, ...] | None = None
    events: tuple[Event, ...] = ()  # of the last move

    @property
    def sides(self) -> int:
        return len(self.points)

    @property
    def chosen(self) -> Chosen:
        return self.trick.chosen

    @property
    def leader(self) -> int:
        return self.order[0]

    @property
    def forehand(self) -> int:
        return (self.dealer + 1) % self.seats

    @property
    def on_turn(self) -> int:
        """Gives the seat whose card is next, whoever may be asked something first."""
        return self.order[len(self.trick.steps)]

    @property
    def tricks(self) -> tuple[int, ...]:
        """Gives the number of tricks that each side has taken in this deal."""
        return tuple([sum(self.taken[side :: self.sides]) for side in range(self.sides)])

    @property
    def is_first_trick(self) -> bool:
        return not any(self.taken)

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_held_with(self, seat: int) -> tuple[int]:
        return (seat,)

    def clockwise_from(self, seat: int) -> tuple[int, ...]:
        return tuple([(seat + step) % self.seats for step in range(self.seats)])

    def has_every_trick(self, side: int) -> bool:
        return self.tricks[side] == sum(self.taken)

    def holder_of(self, card: Card) -> int | None:
        return next((seat for seat, hand in enumerate(self.hands) if card in hand), None)

    def noting(self, *events: Event) -> Self:
        return replace(self, events=(*self.events, *events))

    def declined(self, seat: int) -> Self:
        return self.noting(Noted("declined", seat, witnesses=(seat,), is_secret=True))

    def asking(self, seat: int, question: str, calls: Iterable[Call]) -> Self:
        return replace(self, ask=Ask(seat, question, tuple(calls)))

    def asking_in_secret(
        self,
        seat: int,
        question: str,
        calls: tuple[Call, ...],
        *,
        withdrawn: tuple[Call, ...] = (),
        offer: Offer | None = None,
    ) -> Self:
        """Asks a seat without letting the others learn whether its cards give it any `calls`."""
        if calls:
            ask = Ask(seat, question, calls, not self.asks_everyone, withdrawn, offer)
            return replace(self, ask=ask)
        if self.asks_everyone:
            return replace(self, ask=Ask(seat, "no-choice", (READY,), offer=offer))
        return self

    def led_by(self, seat: int) -> Self:
        return replace(self, order=self.clockwise_from(seat))

    def choosing(self, suits: Chosen) -> Self:
        return replace(self, trick=replace(self.trick, chosen=suits))

    def holding(self, seat: int, cards: Iterable[Card]) -> Self:
        """Replaces the seat's hand, and forgets the sightings of cards that have left it."""
        hand = tuple(cards)
        sightings = tuple([s for s in self.sightings if s.seat != seat or s.card in hand])
        return replace(self, hands=put(self.hands, seat, hand), sightings=sightings)

    def adding(self, seat: int, cards: Iterable[Card]) -> Self:
        return self.holding(seat, (*self.hands[seat], *cards))

    def removing(self, seat: int, cards: tuple[Card, ...]) -> Self:
        return self.holding(seat, without(self.hands[seat], cards))

    def seeing(self, seat: int, card: Card, witnesses: tuple[int, ...] | None = None) -> Self:
        return replace(self, sightings=(*self.sightings, Sighting(seat, card, witnesses)))

    def lacking(self, seat: int, cards: Iterable[Card]) -> Self:
        """Records that everyone can tell that the seat holds none of `cards`."""
        lacks = self.lacks or (frozenset(),) * self.seats
        return replace(self, lacks=put(lacks, seat, lacks[seat].union(cards)))

    def trading(self, seat: int, given: Card, bought: Card) -> Self:
        """Trades `given` for the face-up card `bought`. The given card is out of play."""
        game = self.removing(seat, (given,)).adding(seat, (bought,)).seeing(seat, bought)
        game = replace(game, exposed=without(self.exposed, (bought,)), gone=(*self.gone, given))
        return game.noting(Noted("traded", seat, (given, bought)))


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(cards: tuple[Card, ...], removed: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple([card for card in cards if card not in removed])
