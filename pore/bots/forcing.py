"""Playing with open cards against a side that tries to force the deal."""

from pore.engine.events import DealWon
from pore.engine.game import Game
from pore.engine.plays import Play
from pore.engine.solver import Solver

from .steady import price, steady_play


def deal_winner(game: Game) -> int | None:
    """Gives the side that won a deal with the last move."""
    return next((event.side for event in game.events if isinstance(event, DealWon)), None)


def best_defence(solver: Solver, game: Game, within: int) -> Play:
    """Gives a play that stops the win, or else one that puts it off longest."""
    plays = _natural_first(game)
    for tricks in range(within, 0, -1):
        for play in plays:
            if not solver.wins_after(game, play, tricks):
                return play
    return plays[0]


def refutation(solver: Solver, game: Game, wrong: Play, within: int) -> list[Game]:
    """Plays on after `wrong` until the deal is over or the tricks are used up.

    The result holds `game` and the game after each move.
    """
    side, games = _side_to_move(game), [game, game.play(wrong)]
    while True:
        game = games[-1]
        within -= not game.trick.steps
        if not within or deal_winner(game) is not None:
            return games
        is_ours = _side_to_move(game) == side
        play = _natural_first(game)[0] if is_ours else best_defence(solver, game, within)
        games.append(game.play(play))


def _side_to_move(game: Game) -> int:
    return game.side_of(game.to_move or 0)


def _natural_first(game: Game) -> list[Play]:
    """Gives the plays with `steady`'s choice first, since it looks most like a person's."""
    usual = steady_play(game.view(game.to_move or 0)).cards
    silent = (play for play in game.legal_moves() if not play.barks)
    return sorted(silent, key=lambda play: (play.cards != usual, price(play)))
