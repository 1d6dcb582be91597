"""Games at /table for the tests to start from."""

from random import Random

from pore import new_game
from pore.play.match import MATCH_KEY, Match, Setup
from pore.play.records import GameRecord
from pore.storage.store import decode, encode
from tests.tab import Tab


def new_match(seed=1, **setup):
    setup = Setup(**setup)
    return Match(line=GameRecord(setup.rules(), seed), bot=setup.bot).with_replies()[-1]


def seated(seed=1, language="en", **setup):
    return seated_at(new_match(seed, **setup), language)


def seated_at(match, language="en"):
    return Tab("./table", {MATCH_KEY: encode(match)}, language=language)


def match_of(tab):
    return decode(tab.storage[MATCH_KEY], Match)


def screens_of_a_game(tab):
    """Plays the last option each time, which makes for sets and barks."""
    while offered := tab.actions("play") or tab.actions("move-on"):
        yield tab
        tab.send(*offered[-1])


def played_out(tab):
    for _ in screens_of_a_game(tab):
        pass
    return tab


def random_record(rules, seed, most=10_000, position=None):
    chance, moves = Random(seed), []
    game = position.start(rules, seed) if position else new_game(rules, seed)
    while game.to_move is not None and len(moves) < most:
        moves.append(chance.choice(game.legal_moves()))
        game = game.play(moves[-1])
    return GameRecord(rules, seed, position=position).then(moves)
