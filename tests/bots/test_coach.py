from itertools import combinations
from statistics import fmean

import pytest

from pore import IllegalMoveError, Play, Rules, Trick, make_bot, new_game, parse_play
from pore.bots.coach import Grade, advise
from pore.bots.knowledge import chance_to_beat
from pore.engine.duels import beaters
from pore.engine.ranking import PACK, WORTHLESS
from pore.engine.rules import TABLES
from pore.language.coaching import tell_option
from pore.language.words import LANGUAGES, words_in
from tests.bots.deals import decisions, held
from tests.bots.positions import seeded_turns, view_of


def option_for(play, view):
    return advise(view).of(parse_play(play))


def test_advice_ranks_every_legal_move_and_mostly_agrees_with_master():
    master, agreed = make_bot("master"), []
    for game in seeded_turns()[::9]:
        view = game.view(game.to_move)
        options = advise(view).options
        assert sorted((option.play for option in options), key=str) == list(view.legal_moves())
        assert [option.loss for option in options] == sorted(option.loss for option in options)
        assert (options[0].loss, options[0].thriftier) == (0, None)
        agreed.append(master.choose(view) == options[0].play)
    assert fmean(agreed) > 0.9


def test_advice_on_a_play_that_cannot_be_made_names_those_that_can():
    with pytest.raises(IllegalMoveError, match=r"AH cannot be played here.*9D"):
        option_for("AH", view_of("JC 9D 5C"))


@pytest.mark.parametrize(
    ("play", "view", "english", "finnish"),
    [
        (
            "KH!",
            view_of("KH 5D QC", won="JC", tricks=(4, 4)),
            "Only Pystykorva J♣ beats it, and Pystykorva J♣ has been won already. "
            "The bark earns a counter at no risk. Winning this trick wins the deal.",
            "Vain Pystykorva voittaa sen, ja Pystykorva on jo voitetuissa tikeissä. "
            "Haukkumalla saat panna pois pelimerkin ilman riskiä. Jos saat tikin, voitat jaon.",
        ),
        (
            "5C",
            view_of("JC 9D 5C", "QH 9C 5D"),
            "Your partner has this trick. It costs only a worthless card. "
            "It keeps Pystykorva J♣ and 9♦ for later.",
            "Pelikaverisi vie tämän tikin. Menetät vain arvottoman kortin. "
            "Säästät Pystykorvan ja ruutuysin myöhemmäksi.",
        ),
        (
            "JC",
            view_of("JC 9D 5C", "7H"),
            "You cannot beat 7♥. It gives up Pystykorva J♣.",
            "Et pysty voittamaan herttaseiskaa. Menetät samalla Pystykorvan.",
        ),
    ],
)
def test_the_reason_is_in_a_players_words(play, view, english, finnish):
    told = [tell_option(words_in(language), view, option_for(play, view)) for language in LANGUAGES]
    assert told == [english, finnish]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_grade_has_a_label_of_its_own(language):
    assert len({words_in(language)(f"coach.grade.{grade}") for grade in Grade}) == len(Grade)


@pytest.mark.parametrize(
    ("play", "view"),
    [
        pytest.param("KH", view_of("KH 6D 5C", "9C", table="two"), id="a free bark missed"),
        pytest.param("8S", view_of("8S 9D 5C", "JC"), id="Rakki thrown away"),
        pytest.param("5C", view_of("JC 6D 5C", "5D 5H AH", tricks=(4, 4)), id="the deal given up"),
    ],
)
def test_a_blunder_is_called_one(play, view):
    assert option_for(play, view).grade is Grade.BLUNDER


@pytest.mark.parametrize(
    ("plays", "view"),
    [
        pytest.param("QD 5C", view_of("9C QD 5C", "JC"), id="interchangeable cards"),
        pytest.param("KH 5C", view_of("9C KH 5C", "JC", tricks=(4, 1)), id="the deal is lost"),
        pytest.param("JC 6C", view_of("JC 6C 5C", "5D 5H 6D", tricks=(1, 4)), id="the deal is won"),
        pytest.param("JC 5C", view_of("JC 6C 5C", "7H", tricks=(4, 4)), id="no trick will follow"),
    ],
)
def test_plays_that_the_rules_make_equal_are_all_best(plays, view):
    options = [option_for(play, view) for play in plays.split()]
    assert {(option.grade, option.loss) for option in options} == {(Grade.BEST, 0)}


def test_the_choice_between_two_lone_worthless_cards_is_never_a_mistake():
    met = 0
    for game in seeded_turns():
        view = game.view(game.to_move)
        ranks = [card.rank for card in view.hand]
        lone = [Play((c,)) for c in view.hand if c in WORTHLESS and ranks.count(c.rank) == 1]
        # Under the chain K♠ has a use.
        if len(lone) > 1 and lone[0] in view.legal_moves() and not view.rules.chain:
            advice = advise(view)
            if advice.options[0].play in lone:
                assert {advice.of(play).grade for play in lone} <= {Grade.BEST, Grade.CLOSE}
                met += 1
    assert met > 50


def test_plays_hold_about_as_often_as_the_coach_says():
    bands = [[], [], []]
    for seed in range(240):
        for game, view in decisions(new_game(Rules(list(TABLES)[seed % len(TABLES)]), seed)):
            for option in advise(view).options:
                if option.holds is not None and option.holds < 1:
                    bands[int(option.holds * len(bands))].append(option.holds - held(game, option))
    for errors in bands:
        assert len(errors) > 300
        assert abs(fmean(errors)) < 0.07


@pytest.mark.parametrize("lead", ["AH", "7S", "QD", "9D+9H", "7D+7H", "JC+JD", "6C+6D+6H"])
def test_the_chance_to_beat_a_play_is_the_share_of_hands_that_can(lead):
    trick = Trick(Rules()).add(parse_play(lead))
    cards = trick.plays[0].cards
    unseen = frozenset(PACK[::2]) - set(cards)
    hands = list(combinations(unseen, 3))
    can = [any(trick.add(p).head for p in trick.legal_plays(hand)) for hand in hands]
    assert can == [bool(trick.beaten_by(frozenset(hand))) for hand in hands]
    threats = sorted(len(beaters(card, trick.seven_led, False) & unseen) for card in cards)
    assert chance_to_beat(len(unseen), tuple(threats)) == pytest.approx(fmean(can))


@pytest.mark.parametrize(
    ("hand", "plays", "table", "alike"),
    [("AC KS 5C", "JS", "two", "KS 5C"), ("AC AS 8C", "", "three", "AC AS")],
)
def test_plays_with_the_same_reasons_get_the_same_grade(hand, plays, table, alike):
    view = view_of(hand, plays, table=table)
    first, second = (option_for(play, view) for play in alike.split())
    assert (first.loss, first.grade) == (second.loss, second.grade)
    assert len({option.loss for option in advise(view).options}) > 1


def test_a_trump_is_not_graded_like_a_plain_card_of_its_rank():
    view = view_of("JC JD 5H", "7C", table="two")
    assert option_for("JC", view).loss > option_for("JD", view).loss
