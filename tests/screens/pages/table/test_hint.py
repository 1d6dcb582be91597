"""The relatives' hint is `steady`'s move, and what it says comes true."""

import pytest

from pore.bots import make_bot
from pore.engine.plays import Play
from pore.family.variants import VARIANTS
from pore.language.words import LANGUAGES, words_in
from pore.play.match import Match
from pore.play.records import GameRecord, RelativeRules
from pore.screens.kit.guide import guide_to
from pore.screens.pages.table.hint import reasons
from tests.seated import match_of, seated_at

SEEDS = range(3)


def dealt(game, seed):
    return Match(line=GameRecord(RelativeRules.of(game, None, single_deal=True), seed))


@pytest.mark.parametrize("game", VARIANTS)
def test_following_the_hint_makes_the_move_of_steady(game):
    tab = seated_at(dealt(game, 1).with_replies()[-1])
    while not (before := match_of(tab)).is_over:
        if not before.moment.is_players_turn:
            tab.send(*tab.actions("move-on")[0])
            continue
        tab.tap("Hint").tap("Do that")
        advised = make_bot("steady", 0).choose(before.moment.view)
        assert match_of(tab).line.moves[before.made] == str(advised)
        assert not tab.screen["dialog"]


@pytest.mark.parametrize("game", VARIANTS)
def test_a_card_that_is_called_safe_is_beaten_by_no_card_of_an_opponent(game):
    english = words_in("en")
    for seed in SEEDS:
        match, safe_side = dealt(game, seed), None
        match = match.model_copy(update={"seats": tuple(range(match.game.seats))})
        while not match.is_over:
            moment = match.moment
            if moment.ended and safe_side is not None:
                assert moment.view.side_of(moment.ended.winner) == safe_side
                safe_side = None
            if not moment.is_players_turn:
                match = match.stepped()
                continue
            view = moment.view
            move = make_bot("steady", 0).choose(view)
            told = {
                each: reasons(guide_to(words_in(each), moment), view, move) for each in LANGUAGES
            }
            assert all(told["fi"])
            if english("hint.last") in told["en"]:
                safe_side = view.side_of(view.seat)
            if english("hint.safe") in told["en"]:
                later = view.order[len(view.trick.steps) + 1 :]
                opponents = [s for s in later if view.side_of(s) != view.side_of(view.seat)]
                trick = view.trick.add(move, move.cards)
                for card in (card for s in opponents for card in match.game.view(s).hand):
                    assert not trick.add(Play((card,)), (card,)).steps[-1].takes_over
            match = match.played(str(move))
