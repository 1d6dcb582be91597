"""Deals played out between bots, for the tests and the benchmarks."""

import statistics
from collections.abc import Iterable, Iterator
from random import Random

from pore import Bot, Game, Play, Rules, View, make_bot, new_game
from pore.bots import LEVELS
from pore.bots.coach import Option
from pore.engine.events import DealWon
from pore.engine.rules import TABLES

MASTER, STEADY = make_bot("master"), make_bot("steady")


def finish_deal(game: Game, side: int, bot: Bot, others: Bot) -> Game:
    """The game once its first deal is over, `bot` playing for `side`."""
    while game.deal_number == 1 and (seat := game.to_move) is not None:
        player = bot if game.rules.side_of(seat) == side else others
        game = game.play(player.choose(game.view(seat)))
    return game


def margin(game: Game, side: int) -> float:
    """The counters that `side` has put away, minus the opponents' mean."""
    own = game.counters[side]
    return (sum(game.counters) - own) / (game.rules.sides - 1) - own


def from_every_side(rules: Rules, seed: int, bot: Bot, others: Bot) -> float:
    """The mean margin over one deal played once from each side, so that the cards' luck cancels."""
    game = new_game(rules, seed)
    return statistics.fmean(
        margin(finish_deal(game, side, bot, others), side) for side in range(rules.sides)
    )


def decisions(game: Game) -> Iterator[tuple[Game, View]]:
    """Side 0's turns in a deal that `master` plays against `steady`."""
    while game.deal_number == 1 and (seat := game.to_move) is not None:
        view = game.view(seat)
        if is_ours := game.rules.side_of(seat) == 0:
            yield game, view
        game = game.play((MASTER if is_ours else STEADY).choose(view))


def held(game: Game, option: Option) -> bool:
    game = game.play(option.play)
    while game.trick.steps and (seat := game.to_move) is not None:
        game = game.play((STEADY if game.rules.side_of(seat) else MASTER).choose(game.view(seat)))
    winner = game.events[1].winner
    return winner is not None and game.rules.side_of(winner) == 0


def mixed_plays(seeds: Iterable[int]) -> Iterator[tuple[View, Play, bool]]:
    """Seat 0's plays, and whether it won the deal. The table and each side's level are drawn."""
    for seed in seeds:
        chance = Random(seed)
        game, made = new_game(Rules(chance.choice(list(TABLES))), seed), []
        bots = [make_bot(chance.choice(list(LEVELS)), seed) for _ in range(game.sides)]
        while game.deal_number == 1 and (seat := game.to_move) is not None:
            play = bots[game.side_of(seat)].choose(view := game.view(seat))
            made += [(view, play)] * (seat == 0)
            game = game.play(play)
        won = any(isinstance(event, DealWon) and event.side == 0 for event in game.events)
        yield from ((view, play, won) for view, play in made)
