import pytest

from pore import PoreError, Rules, make_bot, new_game, parse_card
from pore.bots.steady import PRICE
from pore.engine.rules import TABLES
from tests.bots.positions import view_of


def test_the_yardsticks_prices():
    prices = {"6D": 3, "9C": 17, "JC": 20, "7D": 11, "7C": 14, "KC": 4, "KS": 0}
    assert {name: PRICE[parse_card(name)] for name in prices} == prices


@pytest.mark.parametrize(
    ("hand", "plays", "choice"),
    [
        pytest.param("JC 5H 5D", "", "5D+5H", id="leads as many cards as it can"),
        pytest.param("JC 7D 9C", "", "7D", id="leads a seven first"),
        pytest.param("6D AH 5C", "", "AH", id="leads its dearest"),
        pytest.param("KH 9C 5C", "", "KH!", id="barks when it may"),
        pytest.param("JC 9D 6C", "AH", "9D", id="takes over cheaply"),
        pytest.param("JC 9D 6C", "AH 5D", "6C", id="leaves its partner's trick"),
        pytest.param("JC 9D 5C", "QH 5D", "9D", id="a void trick is nobody's"),
        pytest.param("QS QD 6C", "JC", "QD", id="breaks ties alphabetically"),
        pytest.param("JC KH 8S", "AH 5D", "8S!", id="barks when its cheapest takes over"),
    ],
)
def test_steady(hand, plays, choice):
    assert str(make_bot("steady").choose(view_of(hand, plays))) == choice


def test_steady_takes_its_partners_worthless_set_only_if_it_would_be_void():
    position, bot = ("9C 6D 5C", "QH+QS 5D+5H"), make_bot("steady")
    assert str(bot.choose(view_of(*position))) == "5C+6D"
    assert str(bot.choose(view_of(*position, worthless_sets_score=False))) == "6D+9C"


@pytest.mark.parametrize("table", TABLES)
def test_steady_wins_most_games_against_beginner(table):
    steady, beginner = make_bot("steady"), make_bot("beginner", seed=1)
    rules, winners = Rules(table), []
    for seed in range(30):
        game = new_game(rules, seed)
        while game.to_move is not None:
            bot = steady if rules.side_of(game.to_move) == 0 else beginner
            game = game.play(bot.choose(game.view(game.to_move)))
        winners.append(game.winner)
    assert winners.count(0) > 20


@pytest.mark.parametrize(
    ("hand", "plays", "habit", "never"),
    [
        pytest.param("JC 9D 5C", "6H", "JC", "5C", id="spends its best card"),
        pytest.param("9C QD 5C", "AH 5D", "9C", "QD", id="overtakes its partner"),
        pytest.param("7C QD KS", "JC", "7C", "KS", id="throws a seven away"),
        pytest.param("KS 9D 5C", "JH", "KS", "5C", id="takes a king for a high card"),
        pytest.param("JC QD 5C", "7H", "JC", "QD", id="trumps a led seven"),
        pytest.param("8S QD 5C", "JC", "5C", "8S", id="knows when it is beaten"),
        pytest.param("KH QD 5C", "6D 5D 5H", "KH", "QD", id="forgets to bark"),
    ],
)
def test_beginner_has_habits_and_does_not_play_at_random(hand, plays, habit, never):
    view = view_of(hand, plays)
    choices = [str(make_bot("beginner", seed).choose(view)) for seed in range(60)]
    assert choices.count(habit) > 10
    assert never not in choices


def test_beginner_follows_its_seed_and_keeps_no_state():
    view = view_of("KS 9D 9H")
    choices = [make_bot("beginner", seed).choose(view) for seed in range(30)]
    bot = make_bot("beginner", 0)
    assert len(set(choices)) > 1
    assert {bot.choose(view) for _ in range(10)} == {choices[0]}


def test_a_bot_refuses_to_move_out_of_turn():
    game = new_game(seed=1)
    with pytest.raises(PoreError, match="turn"):
        make_bot("steady").choose(game.view(game.dealer))


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(PoreError, match="beginner, steady, master"):
        make_bot("wizard")
