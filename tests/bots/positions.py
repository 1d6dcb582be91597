"""Positions for the bots' tests: written out, or met in seeded games."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

from pore import Play, Rules, make_bot, new_game
from pore.engine.events import Reshuffled
from pore.engine.notation import parse_cards
from pore.engine.position import Position
from pore.engine.ranking import PACK

RULES = [
    Rules("two", counters=3),
    Rules("two", worthless_sets_score=False, last_seat_barks=False, counters=2),
    Rules("three", counters=2),
    Rules("three", single_deal=True),
    Rules("four", counters=3),
    Rules("four", chain=True, worthless_sets_score=False, counters=2),
    Rules("two-double", chain=True, last_seat_barks=False, counters=2),
]


def view_of(hand, plays="", *, tricks=None, left=None, won="", **rules):
    """The view of the next seat after `plays`. `won` lies in front of seat 0."""
    rules, moves = Rules(**rules), plays.split()
    hands = [list(parse_cards(cards.rstrip("!"))) for cards in [*moves, hand]] + [[], [], []]
    gone = tuple(parse_cards(won)) if won else ()
    spare = [card for card in PACK if not any(card in held for held in (*hands, gone))]
    full = [held + [spare.pop() for _ in range(3 - len(held))] for held in hands[: rules.seats]]
    game = Position(tuple(map(tuple, full)), tricks=tricks, counters=left).start(rules)
    if gone:
        game = replace(game, won=(gone, *[()] * (rules.seats - 1)), stock=tuple(spare))
    for move in moves:
        game = game.play(move)
    return game.view(game.to_move)


@cache
def seeded_turns():
    """Every turn of short games under each of RULES, between bots of mixed strength."""
    bots, turns = [make_bot(level) for level in ("master", "steady", "beginner")], []
    for rules in RULES:
        for seed in range(7):
            game, chance = new_game(rules, seed), Random(seed)
            while game.to_move is not None:
                turns.append(game)
                game = game.play(chance.choice(bots).choose(game.view(game.to_move)))
    return turns


def hidden_seats(game):
    own = game.rules.seats_held_with(game.to_move)
    return [seat for seat in range(game.rules.seats) if seat not in own]


def hidden_cards(game):
    return [*game.stock, *(card for seat in hidden_seats(game) for card in game.hands[seat])]


def redealt(game, chance):
    """The same game, with the cards that the seat to move cannot see changed about."""
    cards, hands = hidden_cards(game), list(game.hands)
    chance.shuffle(cards)
    for seat in hidden_seats(game):
        hands[seat] = tuple(cards.pop() for _ in hands[seat])
    return replace(game, hands=tuple(hands), stock=tuple(cards), seed=game.seed + 1)


def was_reshuffled(game):
    return any(isinstance(event, Reshuffled) for event in game.history)


def forces_the_game(game, play, *, hidden=None):
    return forces(game, play, lambda end, own: end.winner == own, hidden)


def forces_the_deal(game, play):
    return forces(game, play, lambda end, own: end.events[1].tricks[own] >= 5, None)


def forces(game, play, is_reached, hidden):
    """Whether `play` reaches a goal in this trick, by trying every reply on the engine.

    The others play from their real hands, or from any of the `hidden` cards.
    """
    rules = game.rules
    own, held = rules.side_of(game.to_move), rules.seats_held_with(game.to_move)

    def wins(now, unseen):
        if now.winner is not None or not now.trick.steps:
            return is_reached(now, own)
        if now.to_move in held:
            return any(wins(now.play(move), unseen) for move in now.legal_moves())
        if unseen is None:
            return all(wins(now.play(move), None) for move in now.legal_moves())
        hands = list(now.hands)
        for cards in combinations(sorted(unseen), len(play.cards)):
            hands[now.to_move] = cards
            dealt = replace(now, hands=tuple(hands))
            if not wins(dealt.play(Play(cards)), unseen - set(cards)):
                return False
        return True

    return wins(game.play(play), hidden)
