from dataclasses import FrozenInstanceError, replace

import pytest

from pore import IllegalMoveError, PoreError, Rules, RulesError, events, new_game
from pore.engine.notation import parse_cards, write_trick
from pore.engine.position import Position
from pore.engine.scoring import final_score


def table(*hands, stock="", rules=None, **position):
    rules = rules or Rules({2: "two", 3: "three", 4: "four"}[len(hands)])
    return Position(tuple(map(parse_cards, hands)), parse_cards(stock), **position).start(rules)


def after(game, moves):
    for move in moves.split():
        game = game.play(move)
    return game


def test_the_hand_left_of_the_dealer_leads_and_any_seat_may_deal():
    games = [new_game(Rules(), seed) for seed in range(40)]
    assert {game.dealer for game in games} == {0, 1, 2, 3}
    assert all(game.to_move == (game.dealer + 1) % 4 for game in games)


def test_the_winner_keeps_their_card_draws_first_and_leads():
    game = after(table("5C QC QS", "9C 5S 5H", "6D 5D QD", stock="AC AS AH"), "5C 9C 6D")
    assert [write_trick(hand) for hand in game.hands] == ["QC QS AH", "5S 5H AC", "5D QD AS"]
    assert (write_trick(game.won[1]), write_trick(game.discards)) == ("9C", "5C 6D")
    assert (game.to_move, game.tricks) == (1, (0, 1, 0))


def test_after_a_set_each_hand_is_refilled_in_full():
    game = after(table("QC QS 5C", "9C 6S 5H", stock="AC AS AH AD"), "QC+QS 9C+6S")
    assert [write_trick(hand) for hand in game.hands] == ["5C AH AD", "5H AC AS"]
    assert game.tricks == (0, 2)


def test_after_a_void_trick_the_same_hand_draws_first_and_leads():
    game = after(table("5C QC QS", "5S 5H 9C", stock="AC AS", leader=1), "5S 5C")
    assert (game.to_move, game.tricks, str(game.hands[1][-1])) == (1, (0, 0), "AC")


def test_the_discards_with_this_trick_become_the_stock_when_someone_must_draw():
    game = table("9C QC QS", "5S 5H 5D")
    game = replace(game, stock=game.stock[:1], discards=game.stock[1:])
    game = after(game, "9C 5S")
    kinds = [type(event) for event in game.events]
    assert kinds[2:] == [events.Drew, events.Reshuffled, events.Drew]
    assert set(parse_cards("5S 9C")) & game.events[3].cards == set(parse_cards("5S"))
    assert (len(game.stock), game.discards) == (29, ())


def test_an_empty_stock_is_not_reshuffled_until_someone_must_draw():
    game = table("9C QC QS", "5S 5H 5D")
    game = after(replace(game, stock=game.stock[:2], discards=game.stock[2:]), "9C 5S")
    assert (game.stock, len(game.discards)) == ((), 29)


@pytest.mark.parametrize(("tricks", "counters"), [((4, 1), (11, 12)), ((4, 0), (10, 12))])
def test_five_tricks_earn_a_counter_or_two_for_the_forest(tricks, counters):
    before = table("9C QC QS", "5S 5H 5D", tricks=tricks)
    game = after(before, "9C 5S")
    assert (game.counters, game.tricks, game.deal_number) == (counters, (0, 0), 2)
    assert game.dealer == (before.dealer + 1) % 2


def test_passing_five_earns_nothing_extra():
    game = after(table("9C 9S 9H", "5S 5H 5D", tricks=(4, 1)), "9C+9S+9H 5S+5H+5D")
    assert game.counters == (11, 12)


@pytest.mark.parametrize(("tricks", "left"), [((4, 1, 1), 11), ((4, 3, 0), 10), ((4, 0, 0), 10)])
def test_of_three_players_one_in_the_forest_is_enough_and_two_pay_no_more(tricks, left):
    game = after(table("9C QC QS", "5S 5H 5D", "QH QD 5C", tricks=tricks), "9C 5S QH")
    assert game.counters == (left, 12, 12)


def test_partners_share_tricks_and_a_barks_stake():
    game = after(table("8S QC QS", "KH 5H 5D", "JC QD 5C", "8H 8D 8C"), "8S! KH! JC 8H")
    assert (game.tricks, game.counters, game.to_move) == ((1, 0), (10, 12), 2)


def test_a_bark_can_end_the_game_in_mid_deal_and_the_surplus_is_lost():
    game = after(table("8S QC QS", "KH 5H 5D", counters=(5, 1)), "8S! KH!")
    assert (game.to_move, game.counters, game.score) == (None, (5, 0), (0, 5))
    assert game.legal_moves() == ()
    with pytest.raises(IllegalMoveError, match="the game is over"):
        game.play("QC")


def test_a_single_deal_goes_to_five_tricks_and_scores_the_counters_put_away():
    rules = Rules("two", single_deal=True)
    game = after(table("9C QC QS", "5S 5H 5D", rules=rules, tricks=(4, 0)), "9C 5S")
    assert (game.winner, game.score) == (0, (2, 0))


@pytest.mark.parametrize(
    ("name", "counters", "score"),
    [
        ("four", (0, 7), (7, -7)),
        ("three", (3, 0, 8), (-3, 11, -8)),
        ("two", (4, 0), (0, 4)),
        ("two-double", (0, 6), (6, 0)),
    ],
)
def test_the_final_score(name, counters, score):
    assert final_score(Rules(name), counters) == score


def test_there_is_no_score_before_the_end():
    assert new_game(seed=1).score is None


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("5S", "5S is not in the hand"),
        ("10H", "not in Pore's pack"),
        ("9C+QC", "one rank"),
        ("9C!", "may not bark"),
        ("9C QC", "not one play"),
        ("banana", "banana"),
        (3, "not a move"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, message):
    game = table("9C QC QS", "5S 5H 5D")
    with pytest.raises(PoreError, match=message):
        game.play(move)
    assert game == table("9C QC QS", "5S 5H 5D")


def test_a_move_may_be_a_card():
    game = new_game(seed=2)
    card = game.view(game.to_move).hand[0]
    assert game.play(card) == game.play(str(card))


def test_a_game_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        new_game(seed=1).counters = (0, 12)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"table": "five"}, "no table 'five'"),
        ({"table": "three", "chain": True}, "four hands"),
        ({"table": "two", "chain": True}, "four hands"),
        ({"counters": 0}, "from 1 to 12"),
        ({"counters": 13}, "from 1 to 12"),
        ({"counters": True}, "whole number"),
        ({"chain": "no"}, "True or False"),
    ],
)
def test_impossible_rules_are_refused(options, message):
    with pytest.raises(RulesError, match=message):
        Rules(**options)


@pytest.mark.parametrize(
    ("hands", "position", "message"),
    [
        (["9C QC", "5S 5H 5D"], {}, "three cards"),
        (["9C QC QS", "9C 5H 5D"], {}, "9C is there twice"),
        (["9C QC QS", "5S 5H 5D"], {"tricks": (5, 0)}, "from 0 to 4"),
        (["9C QC QS", "5S 5H 5D"], {"counters": (0, 3)}, "from 1 to 12"),
        (["9C QC QS", "5S 5H 5D"], {"leader": 2}, "from 0 to 1"),
    ],
)
def test_an_impossible_position_is_refused(hands, position, message):
    with pytest.raises(RulesError, match=message):
        table(*hands, **position)
