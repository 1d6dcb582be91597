"""What the network is told about a move: a row of bytes, made from the view alone.

Cards that the rules treat alike get the same bytes, so interchangeable plays get the same value.
The weights depend on this layout: after any change, retrain them.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from pore.engine.cards import Card
from pore.engine.duels import beaters
from pore.engine.events import TrickEnded
from pore.engine.plays import Play
from pore.engine.ranking import FELLER, POWER, SEVENS, SPADE_KING, THE_18
from pore.engine.rules import TABLES, Rules
from pore.engine.trick import Trick
from pore.engine.view import View

from .knowledge import chance_to_beat, seats_to_come, still_out, surely_held
from .standing import counter_worth, gain, seen_from
from .steady import PRICE

ONE = 64  # the byte that stands for 1.0

_NOTABLE = (*THE_18, *SEVENS, FELLER, SPADE_KING)
_NO_PLAY = bytes(9)
_THREAT_STEPS = (1, 2, 3, 4, 6, 8, 11, 14)
_POWER_STEPS = (1, 3, 5, 8, 10, 12, 14, 16, 17, 18)


def encode(view: View, moves: Sequence[Play]) -> list[bytes]:
    """Gives the network's input, with one row for each of `moves`."""
    rules, seat = view.rules, view.seat
    side, out = rules.side_of(seat), still_out(view)
    held, later = surely_held(view, out), seats_to_come(view)
    rivals = sum(rules.side_of(other) != side for other in later)
    last = next((e for e in reversed(view.history) if isinstance(e, TrickEnded)), None)
    shown = _shown(last.trick, last.leader, seat) if last else [_NO_PLAY] * 3
    situation = b"".join(
        (
            _table(rules, len(view.trick.steps), view.stock_size),
            _tricks(seen_from(side, view.tricks)),
            _counters(seen_from(side, view.counters), rules.single_deal),
            _pile(out),
            _pile(held) if held else _NO_PILE,
            _hand(view.other_hand, out),
            *shown,
            *_shown(view.trick, view.leader, seat),
        )
    )
    rows = []
    for move in moves:
        trick = view.trick.add(move)
        head = trick.steps[trick.head].play.cards
        stronger = [beaters(card, trick.seven_led, rules.chain) for card in head]
        threats = tuple(sorted([len(cards & out) for cards in stronger]))
        owner = (view.leader + trick.head - seat) % rules.seats
        scores = trick.winner is not None
        kept = tuple([card for card in view.hand if card not in move.cards])
        rows.append(
            situation
            + _hand(kept, out)
            + _head(head, trick.seven_led)
            + _danger(len(out), threats, rivals, owner % rules.sides == 0)
            + _claim(owner, rules.sides, scores, len(head), trick.counters, view.tricks, side)
            + _steps(min([len(cards & held) for cards in stronger]), (1, 2))
            + _steps(sum([not cards.isdisjoint(view.other_hand) for cards in stronger]), (1, 2, 3))
        )
    return rows


def _scaled(*values: float) -> bytes:
    return bytes([min(255, round(value * ONE)) for value in values])


@cache
def _steps(value: int, steps: tuple[int, ...]) -> bytes:
    return _scaled(*(value >= step for step in steps))


@cache
def _one_of(value: int, count: int) -> bytes:
    return _scaled(*(value == each for each in range(count)))


def _pile(cards: frozenset[Card]) -> bytes:
    return bytes([ONE // 2 if card in cards else 0 for card in _NOTABLE] + [len(cards) * 4])


_NO_PILE = _pile(frozenset())


@lru_cache(maxsize=2048)
def _table(rules: Rules, played: int, stock_size: int) -> bytes:
    return (
        _one_of(list(TABLES).index(rules.table), len(TABLES))
        + _scaled(rules.chain, not rules.worthless_sets_score, not rules.last_seat_barks)
        + _one_of(rules.seats - 1 - played, 4)
        + _scaled(not played, stock_size / 16, stock_size < 4, stock_size < 8)
    )


@cache
def _tricks(tricks: tuple[int, ...]) -> bytes:
    return b"".join(_steps(count, (1, 2, 3, 4)) for count in (*tricks, 0)[:3])


@lru_cache(maxsize=2048)
def _counters(left: tuple[int, ...], single_deal: bool) -> bytes:
    unit = counter_worth(left, single_deal)
    row = b"".join(
        _steps(-count, (-1, -2, -3))
        + _scaled(*(abs(gain(left, side, n, single_deal)) / unit / n for n in (1, 3)))
        for side, count in enumerate(left)
    )
    return row.ljust(15, b"\0")


def _hand(cards: tuple[Card, ...], out: frozenset[Card]) -> bytes:
    """Encodes the cards in hand, and how they stand among the cards that are still out."""
    if not cards:
        return _NO_HAND
    row, ordered = _holding(cards)
    for card in ordered:
        row += _prospects(len(_STRONGER[card] & out), len(_SAME_RANK[card] & out), PRICE[card] > 0)
    return row.ljust(len(_NO_HAND), b"\0")


_STRONGER = {card: beaters(card, card in SEVENS, False) for card in PRICE}
_SAME_RANK = {card: frozenset(c for c in PRICE if c.rank is card.rank) for card in PRICE}
_NO_HAND = bytes(len(_NOTABLE) + 8 + 2 * 10)


@lru_cache(maxsize=2048)
def _holding(cards: tuple[Card, ...]) -> tuple[bytes, tuple[Card, ...]]:
    ordered = sorted(cards, key=lambda card: (PRICE[card], card.rank), reverse=True)
    in_set = [card for card in cards if sum(card.rank is c.rank for c in cards) > 1]
    powers = [*sorted((POWER[card] for card in cards), reverse=True), 0]
    row = _scaled(
        *(card in cards for card in _NOTABLE),
        len(cards) / 2,
        sum(not PRICE[card] for card in cards),
        sum(card in SEVENS for card in cards),
        powers[0] / 9,
        powers[1] / 9,
        len(in_set) / 2,
        sum(card in SEVENS for card in in_set) / 2,
        max((POWER[card] for card in in_set), default=0) / 9,
    )
    return row, tuple(ordered[:2])


@cache
def _prospects(threats: int, same_rank: int, has_use: bool) -> bytes:
    safety = (has_use and threats <= most for most in (0, 1, 2, 4, 7))
    return _scaled(*safety, has_use * (1 - threats / 18), has_use) + _steps(same_rank, (1, 2, 3))


@lru_cache(maxsize=2048)
def _head(cards: tuple[Card, ...], seven_led: bool) -> bytes:
    power = 0 if seven_led else max(POWER[card] for card in cards)
    return _one_of(len(cards) - 1, 3) + _steps(power, _POWER_STEPS) + _scaled(seven_led)


@lru_cache(maxsize=2048)
def _danger(unseen: int, threats: tuple[int, ...], rivals: int, ours: bool) -> bytes:
    beaten = chance_to_beat(unseen, threats)
    safe = (1 - beaten) ** rivals
    return _steps(threats[0], _THREAT_STEPS) + _scaled(
        beaten, ours * safe, ours * safe * len(threats), (not ours) * (1 - beaten), rivals / 2
    )


@lru_cache(maxsize=2048)
def _claim(
    owner: int, sides: int, scores: bool, size: int, stake: int, tricks: tuple[int, ...], side: int
) -> bytes:
    """Encodes who holds the trick so far, and what it would bring them.

    `owner` counts the seats from the one that is to move.
    """
    ours = scores and owner % sides == 0
    theirs = scores and not ours
    after = list(seen_from(side, tricks))
    after[owner % sides] += size * scores
    return (
        _one_of(owner if scores else 4, 5)
        + _scaled(ours * size, theirs * size, stake > 0, ours * stake, theirs * stake)
        + b"".join(_steps(count, (1, 2, 3, 4, 5)) for count in (*after, 0)[:3])
    )


def _shown(trick: Trick, leader: int, seat: int) -> list[bytes]:
    """Encodes what each other seat's play to a trick hints about the cards that it kept."""
    rules, seven_led = trick.rules, trick.seven_led
    seats, sides = rules.seats, rules.sides
    rows, head = [_NO_PLAY] * 4, 0
    for place, step in enumerate(trick.steps):
        if distance := (leader + place - seat) % seats:
            faced = trick.steps[head].play.cards if place else ()
            against = (place - head) % sides != 0
            rows[distance] = _hint(step.play.cards, faced, step.takes_over, against, seven_led)
        if step.takes_over:
            head = place
    return rows[1:]


@lru_cache(maxsize=2048)
def _hint(
    cards: tuple[Card, ...], faced: tuple[Card, ...], took: bool, against: bool, seven_led: bool
) -> bytes:
    if len(cards) > 1:
        return _scaled(len(cards) == 2, *[0] * 8)
    card = cards[0]
    led = not faced and not seven_led
    passed = against and not took
    return _scaled(
        0,
        1,
        led,
        led * (1 - POWER[card] / 18),
        passed and not seven_led and 2 * (1 - POWER[faced[0]] / 18),
        passed and seven_led,
        not took and PRICE[card] > 0,
        (not took) * PRICE[card] / 10,
        bool(faced) and took and not seven_led and (POWER[card] - POWER[faced[0]]) / 12,
    )
