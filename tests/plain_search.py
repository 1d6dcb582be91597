"""Searches on the engine itself, which share nothing with the solver."""

from pore.engine.events import DealWon, Reshuffled


def _winner(game):
    return next((event.side for event in game.events if isinstance(event, DealWon)), None)


def _silent(game):
    return [play for play in game.legal_moves() if not play.barks]


def wins(game, play, side, within):
    game = game.play(play)
    if (winner := _winner(game)) is not None:
        return winner == side
    within -= not game.trick.steps
    size = len(game.trick.plays[0].cards) if game.trick.steps else 3
    if not within or game.tricks[side] + size + 3 * (within - 1) < 5:
        return False
    assert not any(isinstance(event, Reshuffled) for event in game.events)
    outcomes = (wins(game, each, side, within) for each in _silent(game))
    return any(outcomes) if game.side_of(game.to_move) == side else all(outcomes)


def most_drawn(game, within):
    def through(after):
        if _winner(after) is not None:
            return 0
        drawn = len(game.stock) - len(after.stock)
        return drawn + most_drawn(after, within - (not after.trick.steps))

    return max(through(game.play(play)) for play in _silent(game)) if within > 1 else 0
