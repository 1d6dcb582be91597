"""A sure win of the game outranks every estimate."""

import pytest

from pore import parse_play
from pore.bots.coach import Grade, advise
from pore.bots.facts import Kind
from pore.language.coaching import tell_option
from pore.language.words import words_in
from tests.bots.positions import forces_the_game, hidden_cards, seeded_turns, view_of


def told(play, view):
    return tell_option(words_in("en"), view, advise(view).of(parse_play(play)))


def passed_up(games):
    """The options that give up a win which the engine finds against any hidden cards."""
    for game in games:
        own = game.rules.side_of(game.to_move)
        if game.counters[own] > 4 and not game.rules.single_deal:
            continue
        hidden = set(hidden_cards(game))
        sure = [
            move
            for move in game.legal_moves()
            if forces_the_game(game, move)
            # Every answer of several hands to a set would be millions of tricks.
            and (len(move.cards) == 1 or len(game.trick.steps) >= game.rules.seats - 2)
            and forces_the_game(game, move, hidden=hidden)
        ]
        if sure:
            best, *_ = options = advise(game.view(game.to_move)).options
            assert forces_the_game(game, best.play)
            if not game.rules.single_deal:  # where one win may score more than another
                assert {option.grade for option in options if option.play in sure} == {Grade.BEST}
            yield from (
                option
                for option in options
                if option.play not in sure
                and (len(option.play.cards) == 1 or not forces_the_game(game, option.play))
            )


def test_passing_up_a_sure_win_is_always_a_blunder_and_is_told_so():
    options = list(passed_up(seeded_turns()))
    assert len(options) > 40
    for option in options:
        assert option.grade is Grade.BLUNDER
        assert {Kind.MISSES_GAME, Kind.MISSES_GAME_BARK} & {fact.kind for fact in option.facts}


def test_the_bark_that_wins_the_game_is_the_only_good_play():
    view = view_of("8S 6H 7H", "9S", table="two", left=(1, 1))
    grades = {str(option.play): option.grade for option in advise(view).options}
    assert grades == {"8S!": "best", "8S": "blunder", "6H": "blunder", "7H": "blunder"}
    assert "Barking with Rakki 8♠ would be sure to win the game." in told("6H", view)


def test_a_single_deal_is_a_game_too():
    view = view_of("9C 6H 7H", "9S", table="two", tricks=(0, 4), single_deal=True)
    assert advise(view).of(parse_play("6H")).grade is Grade.BLUNDER
    assert "Playing 9♣ would be sure to win the deal." in told("6H", view)


@pytest.mark.parametrize("play", ["KH", "KH!"])
def test_no_counter_is_earned_or_missed_beyond_the_last(play):
    view = view_of("KH 6H 7H", "9S", table="two", tricks=(1, 4), left=(3, 1))
    assert advise(view).of(parse_play(play)).grade is Grade.BEST
    assert "counter" not in told(play, view)
    assert "wins the game" in told(play, view)


def test_the_spade_king_is_not_called_worthless_in_the_chain():
    assert "worthless" in told("KS", view_of("KS 9D 5C", "JC"))
    assert "It gives up K♠." in told("KS", view_of("KS 9D 5C", "JC", chain=True))
