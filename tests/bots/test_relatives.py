"""`beginner` and `steady` in every relative."""

from random import Random

import pytest

from pore import Play, PoreError, make_bot
from pore.family.game import new_relative
from tests.family.tables import TABLES, after, dealt, random_game

LEVELS = ("beginner", "steady")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("name", "players"), TABLES)
def test_bots_finish_a_game_among_themselves(level, name, players):
    game, bot = new_relative(name, 3, players=players), make_bot(level, 1)
    for _ in range(4000):
        if game.to_move is None:
            break
        game = game.play(bot.choose(game.view(game.to_move)))
    assert game.score


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("name", "players"), [table for table in TABLES if table[1] > 3])
def test_the_last_seat_leaves_a_partners_trick_alone_if_it_can(level, name, players):
    bot, met = make_bot(level, 1), 0
    for game in (game for seed in range(2) for game in random_game(name, players, seed)[0][:-1]):
        view = game.view(game.to_move)
        if view.trick.is_last_turn and view.winning_side == view.side_of(view.seat):
            plays = [move for move in view.moves if isinstance(move, Play)]
            idle = [p for p in plays if not view.trick.step(p, game.variant.counting(game, p))[1]]
            met += 1
            move = bot.choose(view)
            assert not idle or move in idle or not isinstance(move, Play)
    assert met


@pytest.mark.parametrize(("name", "players"), [table for table in TABLES if table[0] != "braus"])
def test_steady_wins_more_deals_than_random_players(name, players):
    steady, won, lost = make_bot("steady"), 0, 0
    for seed in range(40):
        game, chance = new_relative(name, seed, players=players, single_deal=True), Random(seed)
        while (seat := game.to_move) is not None:
            view = game.view(seat)
            game = game.play(
                chance.choice(view.moves) if game.side_of(seat) else steady.choose(view)
            )
        won, lost = won + (0 in game.winners), lost + (1 in game.winners)
    assert won > lost


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_loses_voormsi_by_beating_its_own_king(level):
    game = after(dealt("voormsi", "KH 6C/5D 6S/JC 6H/5S 6D", taken=(0, 4, 0, 0)), "KH 5D")
    assert {str(make_bot(level, seed).choose(game.view(2))) for seed in range(20)} == {"6H"}


def test_master_says_that_it_plays_only_pore():
    game = new_relative("alkort", 1)
    with pytest.raises(PoreError, match="steady"):
        make_bot("master").choose(game.view(game.to_move))
