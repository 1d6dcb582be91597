"""The app, except that you lead, and are dealt as many cards as the seed says."""

import runpy
from dataclasses import replace

from pore import new_game
from pore.play.games import pore as description
from pore.screens.session import Session


def dealt_large(rules, seed):
    game = new_game(rules, seed)
    more = seed - len(game.hands[0])
    hands = (game.hands[0] + game.stock[:more], *game.hands[1:])
    return replace(game, hands=hands, stock=game.stock[more:], leader=0)


if __name__ == "__main__":
    description.new_game = dealt_large
    Session.can_prepare = False  # The coach knows no such hand.
    runpy.run_module("pore", run_name="__main__")
