"""Every clause of a comparison, held to the engine and the real hidden cards."""

from dataclasses import replace
from itertools import permutations

import pytest

from pore import Play, Trick, parse_play
from pore.bots.coach import Grade, advise, comparison_for
from pore.bots.comparison import Contrast, compare
from pore.bots.ideas import Idea
from pore.engine.events import DealWon
from pore.engine.ranking import FELLER, SEVENS, THE_18
from pore.language.coaching import tell_comparison, tell_grade
from pore.language.words import LANGUAGES, words_in
from tests.bots.positions import (
    forces_the_deal,
    forces_the_game,
    hidden_cards,
    seeded_turns,
    view_of,
)


class Outcome:
    """Every way that the trick can end after a play."""

    def __init__(self, game, play):
        self.game, self.play, self.own = game, play, game.side_of(game.to_move)
        self.trick = game.trick.add(play)
        self.heads = self.trick.winner == len(game.trick.steps)
        self.kept = set(game.hands[game.to_move]) - set(play.cards)

    def ends(self, game=None):
        game = game or self.game.play(self.play)
        if not game.trick.steps:
            return [game]
        return [end for move in game.legal_moves() for end in self.ends(game.play(move))]

    def takers(self):
        winners = {end.events[1].winner for end in self.ends()}
        return {None if seat is None else self.game.side_of(seat) for seat in winners}

    def is_sure(self):
        # A partner may still overtake, which leaves the trick with the side.
        forces = forces_the_deal(self.game, self.play) or forces_the_game(self.game, self.play)
        return forces or self.takers() == {self.own}

    def threats(self):
        view = self.game.view(self.game.to_move)
        unseen = set(hidden_cards(self.game)) - set(view.other_hand)
        return sum(self.trick.add(Play((card,))).steps[-1].takes_over for card in unseen)

    def may_go_on(self):
        """With the hands as they are, or with some other unseen card in the trick."""
        goes_on = any(not any(isinstance(e, DealWon) for e in end.events) for end in self.ends())
        return goes_on or not self.trick.is_complete


def saves(good, bad, point, among):
    return set(point.cards) <= (good.kept - bad.kept) & set(among) and good.may_go_on()


CHECKS = {
    Contrast.WINS_GAME: lambda g, b, p: forces_the_game(g.game, g.play),
    Contrast.WINS_DEAL: lambda g, b, p: forces_the_deal(g.game, g.play),
    Contrast.LOSES_GAME: lambda g, b, p: all(end.winner not in (None, b.own) for end in b.ends()),
    Contrast.LOSES_DEAL: lambda g, b, p: all(
        max(end.events[1].tricks) >= 5 > end.events[1].tricks[b.own] for end in b.ends()
    ),
    Contrast.BOTH_LOSE: lambda g, b, p: not {g.own, None} & (g.takers() | b.takers()),
    Contrast.NEITHER_TAKES: lambda g, b, p: not (g.heads or b.heads),
    Contrast.BOTH_WIN: lambda g, b, p: g.is_sure() and b.is_sure(),
    Contrast.SURE: lambda g, b, p: g.is_sure(),
    Contrast.TAKES: lambda g, b, p: g.heads and not b.heads,
    Contrast.SAFER: lambda g, b, p: p.counts == (g.threats(), b.threats()) and p.counts[0] > 0,
    Contrast.MORE_TRICKS: lambda g, b, p: p.counts == (g.trick.tricks, b.trick.tricks),
    Contrast.FEWER_TRICKS: lambda g, b, p: p.counts == (len(b.play.cards),) and b.heads,
    Contrast.PARTNER_HEADS: lambda g, b, p: (
        b.heads and not g.heads and g.game.side_of(g.game.leader + g.trick.winner) == g.own
    ),
    Contrast.EXPOSED: lambda g, b, p: b.heads and p.counts == (b.threats(),) != (0,),
    Contrast.FREE_BARK: lambda g, b, p: g.play.barks and not b.play.barks and g.is_sure(),
    Contrast.BARK: lambda g, b, p: g.play.barks and not b.play.barks,
    Contrast.RISKY_BARK: lambda g, b, p: b.play.barks and not g.play.barks,
    Contrast.KEEPS_WINNER: lambda g, b, p: saves(g, b, p, THE_18),
    Contrast.KEEPS_SEVEN: lambda g, b, p: saves(g, b, p, SEVENS),
    Contrast.KEEPS_FELLER: lambda g, b, p: saves(g, b, p, [FELLER]),
    Contrast.KEEPS_PAIR: lambda g, b, p: (
        set(p.cards) == g.kept != b.kept and Trick(g.game.rules).add(Play(p.cards)).winner == 0
    ),
}


def test_every_clause_is_true_of_the_real_game_whichever_play_is_the_better():
    met = set()
    for game in seeded_turns()[::5]:
        view = game.view(game.to_move)
        for better, worse in permutations(view.legal_moves(), 2):
            comparison = compare(view, better, worse)
            for point in comparison.points:
                good, bad = Outcome(game, better), Outcome(game, worse)
                assert CHECKS[point.contrast](good, bad, point), (point, better, worse, game)
                met.add(point.contrast)
            for language in LANGUAGES:
                told = tell_comparison(words_in(language), view, comparison, is_past=True)
                assert told.index(".") == len(told) - 1
    assert met == set(Contrast)


def test_a_waste_changes_nothing_in_the_trick_and_is_wrong_however_little_it_costs():
    met, grades = 0, set()
    for game in seeded_turns()[::3]:
        for option in advise(game.view(game.to_move)).options:
            if option.thriftier:
                good, bad = Outcome(game, option.thriftier), Outcome(game, option.play)
                assert good.takers() == bad.takers()
                assert good.trick.counters == bad.trick.counters
                assert option.is_wrong
                grades.add(option.grade)
                met += 1
    assert met > 100
    assert Grade.CLOSE in grades
    assert Grade.BEST not in grades


def test_a_plain_waste_is_called_one_and_compared():
    view = view_of("9S 5H QD", "JC", table="two", tricks=(0, 0))
    advice = advise(view)
    option = advice.of(parse_play("9S"))
    comparison = replace(comparison_for(view, advice, option), better=parse_play("5H"))
    assert comparison.idea is Idea.THRIFT
    assert [tell_grade(words_in(each), option) for each in LANGUAGES] == ["A waste", "Tuhlausta"]
    assert [tell_comparison(words_in(e), view, comparison, is_past=True) for e in LANGUAGES] == [
        "5♥ was better than 9♠: both lose this trick, and 9♠ can win a later one.",
        "5♥ oli parempi kuin 9♠: kumpikin häviää tämän tikin, ja pataysi voi voittaa vielä "
        "myöhemmin.",
    ]


@pytest.mark.parametrize(
    ("play", "view"),
    [
        pytest.param("6D", view_of("6D 5H 5C", "JC", table="two"), id="it keeps a pair"),
        pytest.param("9S", view_of("9S 5H QD", "JC", table="two", tricks=(4, 0)), id="last trick"),
        pytest.param("9S", view_of("9S 6C QD", "6D"), id="the lesser card may be beaten"),
        pytest.param("9S", view_of("9S 9H QD", "6D", table="two"), id="only the suit differs"),
        pytest.param("KH!", view_of("KH 9S QD", "6D", table="two"), id="it earns a bark"),
        pytest.param("6D", view_of("6D KS 9C", "JC", chain=True), id="K♠ is in the chain"),
    ],
)
def test_a_play_with_a_point_is_no_waste(play, view):
    assert advise(view).of(parse_play(play)).thriftier is None
