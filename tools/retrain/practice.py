"""One practice deal on the real engine, and what each of its decisions turned out to be worth."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from math import exp
from random import Random

from pore.bots.beginner import Beginner
from pore.bots.choices import Bot
from pore.bots.features import encode
from pore.bots.standing import counter_worth, seen_from, standing
from pore.bots.steady import Steady
from pore.engine.events import TrickEnded
from pore.engine.game import Game, new_game
from pore.engine.rules import CHAIN_SEATS, FULL_COUNTERS, TABLES, Rules

from .learner import Target

FIRST_SEED = 10**9  # the tests and the benchmark stay below this
TABLE_SHARES = {"two": 36, "three": 29, "four": 25, "two-double": 10}
HOUSE_RULE = 0.12  # the chance of each
LATE_GAME = 0.3
AGAINST_STEADY = 0.6
MIXED_COMPANY = 0.08  # `beginner` and `steady` in any seats, a partner's too
ANY_MOVE = 0.05  # the coach needs values for bad moves as well
TEMPERATURE = 0.03
TRACE = 0.6  # how far a target rests on what happened rather than on the next estimate

# Yields each turn's rows, is sent their values, and returns the chosen rows with their targets.
Practice = Generator[list[bytes], list[float], list[tuple[bytes, Target]]]


@dataclass(slots=True)
class Decision:
    seat: int
    counters: tuple[int, ...]
    row: bytes
    value: float
    best_value: float
    heads: bool
    trick_number: int


def practise(number: int, chance: Random) -> Practice:
    game = _set_up(FIRST_SEED + number, chance)
    company = _company(game.rules, chance)
    decisions: list[Decision] = []
    winners: list[int | None] = []
    while game.deal_number == 1 and (seat := game.to_move) is not None:
        view = game.view(seat)
        if bot := company[seat]:
            game = game.play(bot.choose(view))
        else:
            moves = view.legal_moves()
            rows = encode(view, moves)
            values = yield rows
            pick = _explore(values, chance)
            game = game.play(moves[pick])
            ended = game.events[1] if len(game.events) > 1 else game
            assert isinstance(ended, TrickEnded | Game)
            heads = ended.trick.steps[-1].takes_over
            decisions.append(
                Decision(
                    seat, view.counters, rows[pick], values[pick], max(values), heads, len(winners)
                )
            )
        winners += [event.winner for event in game.events if isinstance(event, TrickEnded)]
    return [
        lesson
        for seat in range(game.rules.seats)
        for lesson in _targets([d for d in decisions if d.seat == seat], seat, winners, game)
    ]


def _set_up(seed: int, chance: Random) -> Game:
    (table,) = chance.choices(list(TABLE_SHARES), list(TABLE_SHARES.values()))
    rules = Rules(
        table,
        chain=TABLES[table].seats == CHAIN_SEATS and chance.random() < 2 * HOUSE_RULE,
        worthless_sets_score=chance.random() > HOUSE_RULE,
        last_seat_barks=chance.random() > HOUSE_RULE,
        single_deal=chance.random() < HOUSE_RULE,
    )
    game = new_game(rules, seed)
    if chance.random() > LATE_GAME:
        return game
    most = chance.choice((2, 4, FULL_COUNTERS, FULL_COUNTERS))
    return replace(game, counters=tuple(chance.randint(1, most) for _ in game.counters))


def _company(rules: Rules, chance: Random) -> list[Bot | None]:
    """Who sits in each seat. None is the learner."""
    lot, seats = chance.random(), range(rules.seats)
    if lot < AGAINST_STEADY:
        return [Steady() if rules.side_of(seat) else None for seat in seats]
    if lot < AGAINST_STEADY + MIXED_COMPANY:
        bots: list[Bot] = [Steady(), Beginner(0)]
        own = rules.seats_held_with(0)
        return [None if seat in own else chance.choice(bots) for seat in seats]
    return [None for _ in seats]


def _explore(values: list[float], chance: Random) -> int:
    if chance.random() < ANY_MOVE:
        return chance.randrange(len(values))
    best = max(values)
    odds = [exp((value - best) / TEMPERATURE) for value in values]
    return chance.choices(range(len(values)), odds)[0]


def _targets(
    decisions: list[Decision], seat: int, winners: list[int | None], end: Game
) -> Iterator[tuple[bytes, Target]]:
    """Q(λ) over one seat's decisions, from the last to the first."""
    rules, side = end.rules, end.rules.side_of(seat)
    ours = [winner is not None and rules.side_of(winner) == side for winner in winners]
    outcome = standing(seen_from(side, end.counters), rules.single_deal)
    for decision in reversed(decisions):
        left = seen_from(side, decision.counters)
        now, unit = standing(left, rules.single_deal), counter_worth(left, rules.single_deal)
        value, won = (outcome - now) / unit, ours[decision.trick_number]
        yield decision.row, (value, won and decision.heads, won, ours[-1])
        outcome = now + unit * (decision.best_value + TRACE * (value - decision.value))
