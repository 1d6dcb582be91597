"""A game set up with chosen cards instead of a shuffle."""

from collections.abc import Sequence

from .cards import Card
from .errors import RulesError
from .game import Game
from .ranking import PACK
from .rules import HAND_SIZE, TRICKS_TO_WIN, Rules
from .shuffling import shuffled
from .trick import Trick, check_in_pack


def arrange(
    rules: Rules,
    hands: Sequence[Sequence[Card]],
    *,
    stock: Sequence[Card] = (),
    leader: int = 0,
    tricks: Sequence[int] | None = None,
    counters: Sequence[int] | None = None,
    seed: int = 0,
) -> Game:
    """The start of a trick. The cards not named stand for the tricks won and lie under `stock`."""
    tricks = (0,) * rules.sides if tricks is None else tuple(tricks)
    counters = (rules.counters,) * rules.sides if counters is None else tuple(counters)
    if len(hands) != rules.seats or any(len(hand) != HAND_SIZE for hand in hands):
        raise RulesError(f"The table {rules.table} needs {rules.seats} hands of three cards.")
    if not 0 <= leader < rules.seats:
        raise RulesError(f"The leader must be a seat from 0 to {rules.seats - 1}, not {leader}.")
    check_by_side(rules, "tricks", tricks, 0, TRICKS_TO_WIN - 1)
    check_by_side(rules, "counters", counters, 1, rules.counters)
    named = [card for pile in (*hands, stock) for card in pile]
    check_distinct(named)
    rest = shuffled((card for card in PACK if card not in named), seed, 1, 0)
    if len(rest) < sum(tricks):
        raise RulesError("The stock is too long: no cards are left for the tricks already won.")
    won: list[tuple[Card, ...]] = [()] * rules.seats
    for side, count in enumerate(tricks):
        won[side], rest = rest[:count], rest[count:]
    return Game(
        rules=rules,
        seed=seed,
        deal_number=1,
        dealer=(leader - 1) % rules.seats,
        leader=leader,
        hands=tuple(tuple(hand) for hand in hands),
        won=tuple(won),
        stock=(*stock, *rest),
        trick=Trick(rules),
        tricks=tricks,
        counters=counters,
    )


def check_distinct(cards: Sequence[Card]) -> None:
    """Refuse cards that one Pore pack could not supply."""
    for index, card in enumerate(cards):
        check_in_pack(card)
        if card in cards[:index]:
            raise RulesError(f"{card} is there twice, but the pack has only one.")


def check_by_side(rules: Rules, name: str, values: Sequence[int], least: int, most: int) -> None:
    if len(values) != rules.sides or not all(least <= value <= most for value in values):
        raise RulesError(
            f"{name} needs {rules.sides} numbers, one for each side, from {least} to {most}."
        )
