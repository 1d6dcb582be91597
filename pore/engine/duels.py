"""Whether one card beats another, and whether one play beats another."""

from functools import cache
from itertools import permutations
from typing import NamedTuple

from .cards import Card, Rank
from .ranking import FELLER, PACK, POWER, SEVENS, SPADE_KING, TRUMPS
from .rulebook import Rule


class Duel(NamedTuple):
    card: Card
    target: Card
    wins: bool
    rule: Rule


@cache
def duel(card: Card, target: Card, *, seven_led: bool = False, chain: bool = False) -> Duel:
    """Judges `card` against `target`, which is a card of the play that heads the trick."""
    wins, rule = _after_seven(card, target, chain) if seven_led else _by_power(card, target)
    return Duel(card, target, wins, rule)


@cache
def beaters(target: Card, seven_led: bool, chain: bool) -> frozenset[Card]:
    """Gives the cards of the pack that beat `target` when it heads a trick."""
    return frozenset(
        card
        for card in PACK
        if card != target and duel(card, target, seven_led=seven_led, chain=chain).wins
    )


def best_pairing(
    cards: tuple[Card, ...], targets: tuple[Card, ...], seven_led: bool, chain: bool
) -> tuple[Duel, ...]:
    """Gives the one-to-one pairing in which `cards` win the most duels."""
    best: list[Duel] = []
    most = -1
    for order in permutations(cards):
        duels = [
            duel(card, target, seven_led=seven_led, chain=chain)
            for card, target in zip(order, targets, strict=True)
        ]
        if (wins := sum([each.wins for each in duels])) > most:
            best, most = duels, wins
    return tuple(best)


def why_powerless(card: Card) -> Rule:
    """Gives the rule that makes a card outside the 18 worthless when no seven is led."""
    if card.rank is Rank.SEVEN:
        return Rule.SEVEN_NOT_LED
    if card == FELLER:
        return Rule.IDLE_FELLER
    return Rule.PLAIN_KINGS if card.rank is Rank.KING else Rule.WORTHLESS


def _by_power(card: Card, target: Card) -> tuple[bool, Rule]:
    if not POWER[card]:
        return False, why_powerless(card)
    if not POWER[target]:
        return True, Rule.HIGHEST_WINS
    if card in TRUMPS and target in TRUMPS:
        rule = Rule.TRUMP_ORDER
    elif card in TRUMPS or target in TRUMPS:
        rule = Rule.TRUMPS_ON_TOP
    else:
        rule = Rule.SUIT_ORDER if card.rank is target.rank else Rule.RANK_ORDER
    return POWER[card] > POWER[target], rule


def _after_seven(card: Card, target: Card, chain: bool) -> tuple[bool, Rule]:
    if target in SEVENS:
        if card in SEVENS:
            return SEVENS.index(card) < SEVENS.index(target), Rule.HIGHER_SEVEN
        if card == FELLER:
            return True, Rule.SEVEN_FELLER
        return False, Rule.CHAIN_ORDER if chain and card == SPADE_KING else Rule.SEVEN_LED
    if target == FELLER:
        if chain and card == SPADE_KING:
            return True, Rule.KING_CHAIN
        return False, Rule.CHAIN_ORDER if chain and card in TRUMPS else Rule.FELLER_HOLDS
    # Only the chain lets any other card head a trick that a seven opened.
    return target == SPADE_KING and card in TRUMPS, Rule.KING_CHAIN
