"""A game set up with chosen cards instead of a shuffle.

Saved records start from `arrange`, so the cards that it chooses must never change.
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
    """The arguments of `arrange`, as one value."""

    hands: Piles
    stock: tuple[Card, ...] = ()
    leader: int = 0
    tricks: tuple[int, ...] | None = None
    counters: tuple[int, ...] | None = None
    won: Piles = ()
    dealer: int | None = None
    discards: tuple[Card, ...] = ()

    def start(self, rules: Rules, seed: int) -> Game:
        return arrange(
            rules,
            self.hands,
            stock=self.stock,
            leader=self.leader,
            tricks=self.tricks,
            counters=self.counters,
            won=self.won,
            dealer=self.dealer,
            discards=self.discards,
            seed=seed,
        )


def arrange(
    rules: Rules,
    hands: Sequence[Sequence[Card]],
    *,
    stock: Sequence[Card] = (),
    leader: int = 0,
    tricks: Sequence[int] | None = None,
    counters: Sequence[int] | None = None,
    won: Sequence[Sequence[Card]] = (),
    dealer: int | None = None,
    discards: Sequence[Card] = (),
    seed: int = 0,
) -> Game:
    """The start of a trick. `won` names cards that a side has won its tricks with.

    The cards not named stand for the other tricks, and lie shuffled under `stock`.
    Unless a `dealer` is given, it is the seat before the leader.
    """
    won = won or ((),) * rules.sides
    tricks = tuple(map(len, won)) if tricks is None else tuple(tricks)
    counters = (rules.counters,) * rules.sides if counters is None else tuple(counters)
    dealer = (leader - 1) % rules.seats if dealer is None else dealer
    _check_seats(rules, hands, leader=leader, dealer=dealer)
    if len(won) != rules.sides:
        raise RulesError("position.won", count=rules.sides)
    check_by_side(rules, "tricks", tricks, 0, TRICKS_TO_WIN - 1)
    check_by_side(rules, "counters", counters, 1, rules.counters)
    named = [card for pile in (*hands, stock, discards, *won) for card in pile]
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
        leader=leader,
        hands=tuple(tuple(hand) for hand in hands),
        won=tuple(kept),
        stock=(*stock, *rest),
        trick=Trick(rules),
        tricks=tricks,
        counters=counters,
        discards=tuple(discards),
    )


def check_distinct(cards: Sequence[Card]) -> None:
    """Refuse cards that one Pore pack could not supply."""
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
