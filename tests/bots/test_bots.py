import pytest

from pore import PoreError, Rules, make_bot, new_game, parse_card
from pore.bots.steady import PRICE
from pore.engine.notation import parse_cards
from pore.engine.position import arrange
from pore.engine.ranking import PACK
from pore.engine.rules import TABLES


def view_of(hand, plays="", **house_rules):
    """The view of the next of four seats, after `plays`."""
    moves = plays.split()
    hands = [list(parse_cards(cards)) for cards in [*moves, hand]] + [[], [], []]
    spare = [card for card in PACK if not any(card in held for held in hands)]
    full = [held + [spare.pop() for _ in range(3 - len(held))] for held in hands[:4]]
    game = arrange(Rules(**house_rules), full)
    for move in moves:
        game = game.play(move)
    return game.view(game.to_move)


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
