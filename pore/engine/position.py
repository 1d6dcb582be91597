"""A game set up with chosen cards instead of a shuffle.

Saved records start from a position, so the cards that `start` chooses must never change.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from .cards import Card
from .errors import RulesError
from .game import Game
from .ranking import PACK
from .rules import HAND_SIZE, TRICKS_TO_WIN, Rules
from .shuffling import shuffled
from .trick import Trick, check_in_pack

Piles = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class Position:
    """A position is the start of a trick.

    `won` names the cards that each side has won its tricks with.

    The cards not named stand for the other tricks, and lie shuffled under `stock`.
    Unless a `dealer` is given, it is the seat before the leader.
    """

    hands: Piles
    stock: tuple[Card, ...] = ()
    leader: int = 0
    tricks: tuple[int, ...] | None = None
    counters: tuple[int, ...] | None = None
    won: Piles = ()
    dealer: int | None = None
    discards: tuple[Card, ...] = ()

    def start(self, rules: Rules, seed: int = 0) -> Game:
        won = self.won or ((),) * rules.sides
        tricks = tuple(map(len, won)) if self.tricks is None else self.tricks
        counters = (rules.counters,) * rules.sides if self.counters is None else self.counters
        dealer = (self.leader - 1) % rules.seats if self.dealer is None else self.dealer
        _check_seats(rules, self.hands, leader=self.leader, dealer=dealer)
        if len(won) != rules.sides:
            raise RulesError("position.won", count=rules.sides)
        check_by_side(rules, "tricks", tricks, 0, TRICKS_TO_WIN - 1)
        check_by_side(rules, "counters", counters, 1, rules.counters)
        named = [card for pile in (*self.hands, self.stock, self.discards, *won) for card in pile]
        check_distinct(named)
        rest = shuffled((card for card in PACK if card not in named), seed, 1, 0)
        kept: list[tuple[Card, ...]] = [()] * rules.seats
        for side, pile in enumerate(won):
            unnamed = tricks[side] - len(pile)
            if unnamed < 0:
                raise RulesError("position.won-too-many", side=side)
            if unnamed > len(rest):
                raise RulesError("position.stock")
            kept[side], rest = (*pile, *rest[:unnamed]), rest[unnamed:]
        return Game(
            rules=rules,
            seed=seed,
            deal_number=1,
            dealer=dealer,
            leader=self.leader,
            hands=self.hands,
            won=tuple(kept),
            stock=(*self.stock, *rest),
            trick=Trick(rules),
            tricks=tricks,
            counters=counters,
            discards=self.discards,
        )


def check_distinct(cards: Sequence[Card]) -> None:
    """Refuses cards that one Pore pack could not supply."""
    for index, card in enumerate(cards):
        check_in_pack(card)
        if card in cards[:index]:
            raise RulesError("position.twice", card=card)


def check_by_side(rules: Rules, name: str, values: Sequence[int], least: int, most: int) -> None:
    if len(values) != rules.sides or not all(least <= value <= most for value in values):
        raise RulesError(f"position.{name}", count=rules.sides, least=least, most=most)


def _check_seats(rules: Rules, hands: Sequence[Sequence[Card]], **roles: int) -> None:
    if len(hands) != rules.seats:
        raise RulesError("position.hands", table=rules.table, count=rules.seats)
    for seat, hand in enumerate(hands):
        if len(hand) != HAND_SIZE:
            raise RulesError("position.hand", seat=seat, count=len(hand), hands=rules.seats)
    for role, seat in roles.items():
        if not 0 <= seat < rules.seats:
            raise RulesError(f"position.{role}", most=rules.seats - 1, given=seat)
