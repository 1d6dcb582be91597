from random import Random

import pytest

from pore import Checkup, PoreError, judge
from pore.content.links import puzzle_from
from pore.engine.notation import write_trick
from pore.training.diagnosis.beliefs import RANKING_BELIEFS
from pore.training.diagnosis.misconceptions import BELIEFS, beliefs_behind
from pore.training.diagnosis.model import candidates, winner_if
from tests.simulated_learners import PARTIAL_BELIEFS, believed_winner, held_in, simulated_answer


def taken(answer, seed=3):
    checkup = Checkup(seed=seed)
    while checkup.trick is not None:
        checkup = checkup.answer(answer(checkup.trick))
    return checkup


@pytest.mark.parametrize("size", [2, 3, 4])
def test_without_a_false_belief_the_model_agrees_with_the_engine(size):
    for cards in candidates(size)[0][:500]:
        assert winner_if((), cards) == judge(write_trick(cards)).winner


def test_each_belief_agrees_with_a_second_implementation():
    for cards in candidates(4)[0][:400]:
        for belief in RANKING_BELIEFS:
            assert winner_if((belief,), cards) == believed_winner(write_trick(cards), [belief])


@pytest.mark.parametrize("belief", RANKING_BELIEFS)
def test_a_steadily_held_belief_is_named_with_the_learners_own_answers(belief):
    checkup = taken(lambda trick: believed_winner(trick, [belief]))
    assert checkup.misconceptions == [belief]
    assert len(checkup.answers) <= 12
    assert len(checkup.evidence(belief)) >= 2
    for cards, picked in checkup.evidence(belief):
        assert picked != judge(write_trick(cards)).winner


def test_right_answers_get_no_diagnosis():
    checkup = taken(lambda trick: judge(trick).winner)
    assert (checkup.misconceptions, checkup.is_guessing) == ([], False)


@pytest.mark.parametrize(("belief", "reminder"), PARTIAL_BELIEFS)
def test_a_partial_belief_never_passes_for_knowing_the_ranking(belief, reminder):
    for seed in range(4):
        checkup = taken(lambda t: believed_winner(t, held_in(t, belief, reminder)), seed)
        assert not checkup.knows_ranking
        assert not checkup.clears(belief)


def test_a_belief_that_lapses_at_the_sight_of_the_feller_is_named():
    belief = "trump-beats-seven"
    for seed in range(20):
        checkup = taken(lambda t: believed_winner(t, held_in(t, belief, "K♣")), seed)
        assert checkup.misconceptions == [belief]


def test_the_first_trick_asks_whether_a_trump_beats_a_led_seven():
    for trick in (Checkup(seed).trick for seed in range(20)):
        assert (judge(trick).winner, "KC" in trick) == (0, False)
        assert believed_winner(trick, ["trump-beats-seven"]) != 0


def test_right_answers_meet_every_plain_case_and_clear_every_belief():
    for seed in range(10):
        checkup = taken(lambda trick: judge(trick).winner, seed)
        assert checkup.knows_ranking
        assert all(map(checkup.clears, RANKING_BELIEFS))


def test_right_answers_to_other_tricks_do_not_show_that_the_ranking_is_known():
    answers = tuple((cards, winner_if((), cards)) for cards in candidates(4)[0][:12])
    assert not Checkup(answers=answers).knows_ranking


@pytest.mark.parametrize("place", [0, 1, 2, 3, None])
def test_always_tapping_one_place_is_guessing(place):
    checkup = taken(lambda trick: place)
    assert (checkup.misconceptions, checkup.is_guessing) == ([], True)


def test_simulated_learners_who_slip_meet_the_targets():
    ids, seeds = list(RANKING_BELIEFS), range(95)

    def found(beliefs, seed):
        checkup, chance = Checkup(seed), Random(f"{seed} {beliefs}")
        while checkup.trick is not None:
            checkup = checkup.answer(simulated_answer(checkup.trick, beliefs, chance))
        return checkup.misconceptions

    assert sum(found((ids[s % 19],), s)[:1] == [ids[s % 19]] for s in seeds) >= 0.9 * 95
    assert sum(bool(found((), seed)) for seed in seeds) <= 0.05 * 95
    assert sum(bool(found(None, seed)) for seed in seeds) <= 0.1 * 95
    pairs = [tuple(Random(seed).sample(ids, 2)) for seed in seeds]
    assert sum(bool({*found(pair, 0)} & {*pair}) for pair in pairs) >= 0.9 * 95


def test_a_checkup_is_immutable_and_follows_its_seed():
    checkup = Checkup(seed=3)
    trick = checkup.trick
    assert checkup.answer(0) == checkup.answer(0) != checkup
    assert checkup.trick == trick == Checkup(seed=3).trick
    assert len({Checkup(seed=seed).trick for seed in range(20)}) > 3


@pytest.mark.parametrize("answer", [4, -1, "0", True, 0.5])
def test_an_impossible_answer_is_refused(answer):
    with pytest.raises(PoreError, match="0 to 3"):
        Checkup().answer(answer)


def test_a_finished_checkup_takes_no_more_answers():
    with pytest.raises(PoreError, match="over"):
        taken(lambda trick: 0).answer(0)


MISTAKES = [
    ("trump-beats-seven", "trick=7D-JC", "1"),
    ("seven-always", "trick=JC-7D", "1"),
    ("lead-takes-void", "trick=5H-8D", "0"),
    ("one-card-is-enough", "trick=6C.6S-JC.5H", "1"),
    ("answer-must-match", "trick=6H.6D-AS.JD", "0"),
    ("worthless-set-void", "trick=QH.QS-9C.5D", "nobody"),
    ("set-is-one-trick", "kind=count&ask=tricks&trick=9H.9S-6C.5D", "1"),
    ("only-strong-cards-score", "kind=count&ask=tricks&trick=JS.JH.JD-5C.5D.5S", None),
    ("only-strong-cards-score", "kind=count&ask=tricks&trick=QH.QS-9C.5D", "0"),
    ("pystykorva-barks", "kind=allowed&hand=JC-5D-5S&play=JC!", "yes"),
    ("beaten-card-barks", "kind=allowed&trick=7D&hand=KH-5D-5S&play=KH!", "yes"),
    ("one-counter-stake", "kind=count&ask=stake&trick=8S!-KH!", "1"),
    ("no-forest", "kind=count&ask=counters&tricks=5-0", "1"),
    ("always-minus", "kind=count&ask=score&counters=4-0", "-4"),
]


@pytest.mark.parametrize(("belief", "link", "wrong"), MISTAKES)
def test_a_wrong_answer_is_traced_to_the_beliefs_that_give_it(belief, link, wrong):
    puzzle = puzzle_from(dict(pair.split("=") for pair in link.split("&")))
    blamed = [answer for answer in puzzle.choices(()) if belief in beliefs_behind(puzzle, answer)]
    assert blamed == [wrong] * (wrong is not None)


def test_every_belief_beyond_the_ranking_has_an_example_above():
    assert set(BELIEFS) - set(RANKING_BELIEFS) <= {belief for belief, _, _ in MISTAKES}
