"""Relatives' games for the tests: met in seeded random play, or set up card by card."""

from dataclasses import replace
from functools import cache
from random import Random

from pore.engine.cards import Suit
from pore.engine.notation import parse_cards
from pore.family.events import Noted, Scored
from pore.family.game import new_relative
from pore.family.tricks import RelativeTrick
from pore.family.variants import VARIANTS

TABLES = [(game, players) for game, variant in VARIANTS.items() for players in variant.tables]


@cache
def random_game(game, players, seed, asks_everyone=False):
    """Every position of one game, and the moves between them."""
    start = new_relative(game, seed, players=players, asks_everyone=asks_everyone)
    chance, games, moves = Random(seed), [start], []
    while games[-1].to_move is not None:
        moves.append(chance.choice(games[-1].legal_moves()))
        games.append(games[-1].play(moves[-1]))
        assert len(moves) < 4000
    return games, moves


def dealt(game, hands, stock="", chosen="", **state):
    """Seat 0 is to lead, with nothing asked. `hands` are parted by /."""
    piles = tuple(map(parse_cards, hands.split("/")))
    variant, seats = VARIANTS[game], len(piles)
    usual = {
        "dealer": seats - 1,
        "hands": piles,
        "stock": parse_cards(stock),
        "trick": RelativeTrick(game, variant.trick_size(seats), tuple(map(Suit, chosen))),
        "points": (0,) * (3 if seats == 3 else 2),
        "memo": variant.memo,
        "ask": None,
        **dict.fromkeys(("exposed", "sightings", "counts_as", "events", "gone"), ()),
    }
    state = {k: parse_cards(v) if isinstance(v, str) else v for k, v in state.items()}
    return replace(new_relative(game, 0, players=seats), **usual | state).led_by(0)


def at_lead(*args, **state):
    game = dealt(*args, **state)
    return game.variant.before_lead(game)


def at_deal(*args, **state):
    game = dealt(*args, **state)
    return game.variant.open_deal(game)


def after(game, moves):
    """Commas part the moves if one is a call. The events are those of all of them."""
    events = ()
    for move in moves.split("," if "," in moves else None):
        game = game.play(move)
        events += game.events
    return replace(game, events=events)


def moves_of(game):
    return [str(move) for move in game.legal_moves()]


def scored(game):
    return [(e.side, e.count, e.why) for e in game.events if isinstance(e, Scored)]


def noted(game):
    return [event.what for event in game.events if isinstance(event, Noted)]
