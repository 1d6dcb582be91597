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


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_whose_every_card_beats_its_partners_king_plays_the_harmless_one(level):
    game = after(dealt("voormsi", "KH 6C/5D 6S/JC 3D/5S 6D", taken=(0, 4, 0, 0)), "KH 5D")
    assert {str(make_bot(level, seed).choose(game.view(2))) for seed in range(20)} == {"3D"}


@pytest.mark.parametrize(("taken", "move"), [((4, 0, 0, 0), "2H"), ((3, 1, 1, 0), "turn 2H")])
def test_steady_lets_nobody_run_from_a_jann(taken, move):
    game = dealt("knuffeln", "2H/7C/8C/9C", chosen="HS", taken=taken)
    assert str(make_bot("steady").choose(game.view(0))) == move


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hands", "trick", "strike"),
    [
        ("KH 6C QC/10D 6S QS/10S 6H QH/JC 10C QD", "KH 10D 10S", "JC"),
        ("8S 6C QC/10D 6S QS/JC 6H QH/KH 10C QD", "8S 10D JC", "KH"),
        ("8S 6C QC/JC 6S QS/10S 6H QH/KH 10C QD", "8S JC 10S", "KH"),
        ("7H 6C QC/10D 6S QS/KH 6H QH/JC 10C QD", "7H 10D KH", "JC"),
    ],
)
def test_a_bot_strikes_a_dare_even_with_a_card_that_loses_the_trick(level, hands, trick, strike):
    game = after(dealt("bruus", hands, "9C 9S 9H 9D"), trick)
    assert {str(make_bot(level, seed).choose(game.view(3))) for seed in range(10)} == {strike}


def test_steady_dares_on_a_trick_that_is_lost_anyway():
    game = after(
        dealt("bruus", "10D 6C QC/7H 6S QS/10S 6H QH/KH 10C QD", "9C 9S 9H 9D").led_by(1), "7H 10S"
    )
    assert str(make_bot("steady").choose(game.view(3))) == "KH"


@pytest.mark.parametrize(("taken", "move"), [((4, 0, 0, 0), "7C"), ((3, 0, 1, 0), "2H")])
def test_steady_leaves_a_lone_vol_to_its_partner(taken, move):
    game = dealt("styrivolt", "6S QC/8C QD/2H 7C/9C KD", chosen="HS", taken=taken)
    assert str(make_bot("steady").choose(after(game, "6S 8C").view(2))) == move


def test_master_says_that_it_plays_only_pore():
    game = new_relative("alkort", 1)
    with pytest.raises(PoreError, match="steady"):
        make_bot("master").choose(game.view(game.to_move))
