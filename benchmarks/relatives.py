"""The bots in the relatives: against random players, and beside OpenSpiel's ISMCTS."""

import statistics
import time
from importlib.util import find_spec
from itertools import count
from random import Random

import click

from pore import Bot, make_bot
from pore.family.game import RelativeGame, new_relative
from pore.family.variants import VARIANTS

from .deals import Timed, percentile, print_table, with_interval

PEER_GAMES = ("karnoffel", "alkort")


@click.command(help=__doc__)
@click.option("--games", default=200, show_default=True, type=click.IntRange(0))
@click.option("--peer-minutes", default=16.0, show_default=True, type=click.FloatRange(0))
@click.option("--only", type=click.Choice(list(VARIANTS)), help="One game instead of all.")
def main(games: int, peer_minutes: float, only: str | None) -> None:
    names = [only] if only else list(VARIANTS)
    peer_games = [name for name in PEER_GAMES if name in names and peer_minutes]
    if peer_games and not find_spec("pyspiel"):
        raise click.ClickException(
            "The peer needs OpenSpiel: pip install -e '.[peer]', or give --peer-minutes 0."
        )
    if games:
        tables = [(name, players) for name in names for players in VARIANTS[name].tables]
        print_table(
            ("Game", "Players", "`beginner` wins", "`steady` wins", "`steady`'s p95 ms"),
            [against_random(name, players, games) for name, players in tables],
        )
    if peer_games:
        print_table(
            ("Game", "Deals", "`steady`'s points a deal", "Its mean ms", "ISMCTS's mean ms"),
            [against_peer(name, peer_minutes * 60 / len(peer_games)) for name in peer_games],
        )


def against_random(name: str, players: int, games: int) -> tuple[object, ...]:
    bots = [Timed(make_bot(level)) for level in ("beginner", "steady")]
    shares = (share([wins(name, players, seed, bot) for seed in range(games)]) for bot in bots)
    return (name, players, *shares, f"{percentile(bots[-1].seconds, 0.95) * 1000:.2f}")


def wins(name: str, players: int, seed: int, bot: Bot) -> bool:
    """A whole game, with `bot` in every seat of one side. A shared win does not count."""
    game, chance = new_relative(name, seed, players=players), Random(seed)
    side = seed % game.sides
    while (seat := game.to_move) is not None:
        is_bots = game.side_of(seat) == side
        game = game.play(
            bot.choose(game.view(seat)) if is_bots else chance.choice(game.legal_moves())
        )
    return game.winners == (side,)


def share(outcomes: list[bool]) -> str:
    """With its 95% interval, by Wilson's method."""
    total, rate, z = len(outcomes), statistics.fmean(outcomes), 1.96
    middle = rate + z**2 / (2 * total)
    spread = z * (rate * (1 - rate) / total + z**2 / (4 * total**2)) ** 0.5
    low, high = ((middle + sign * spread) / (1 + z**2 / total) for sign in (-1, 1))
    return f"{rate:.1%} ({low * 100:.1f}–{high * 100:.1f})"


def against_peer(name: str, seconds: float) -> tuple[object, ...]:
    """Each deal is played from both sides, so that the cards' luck cancels."""
    from .relatives_peer import RelativesPeer

    steady, peer = Timed(make_bot("steady")), Timed(RelativesPeer())
    results, start = [], time.thread_time()
    for seed in count():
        deal = new_relative(name, seed, single_deal=True)
        peer.bot = RelativesPeer(seed)  # so that each deal can be repeated alone
        results.append(statistics.fmean(lead(deal, side, steady, peer) for side in range(2)))
        if time.thread_time() - start >= seconds:
            break
    times = (f"{statistics.fmean(bot.seconds) * 1000:.2f}" for bot in (steady, peer))
    return (name, len(results), with_interval(results), *times)


def lead(game: RelativeGame, side: int, steady: Timed, peer: Timed) -> int:
    """`steady` makes the calls before the play, and every move that is forced, for both sides."""
    while (seat := game.to_move) is not None:
        view = game.view(seat)
        player: Bot = steady if game.side_of(seat) == side else peer
        is_choice = not view.question and len(view.moves) > 1
        game = game.play((player if is_choice else steady.bot).choose(view))
    return game.points[side] - game.points[1 - side]


if __name__ == "__main__":
    main()
