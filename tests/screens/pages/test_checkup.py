from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from pore import Rule
from pore.content.library import shipped_library
from pore.engine.notation import write_trick
from pore.language.words import LANGUAGES, words_in
from pore.storage.store import Store
from pore.training.diagnosis.findings import Evidence, Findings, Judged
from pore.training.diagnosis.misconceptions import BELIEFS, mistake_from
from pore.training.learner import Learner
from pore.training.practice.checkup import OwnCheckup, judged
from pore.training.practice.choosing import telling_puzzle
from pore.training.progress.puzzle_log import KeptPuzzle
from pore.training.progress.review import due_rules, memory_of
from tests.screens.practising import DAY, puzzle_on, solve, store_of, take_checkup
from tests.simulated_learners import believed_winner
from tests.tab import Tab

CLAIM = "You seem to think that a trump beats a led seven."


def status_of(tab, belief="trump-beats-seven"):
    return Findings(store_of(tab), datetime.now(UTC)).of(belief).status


def mended():
    tab = take_checkup(Tab(), ["trump-beats-seven"]).tap("Fix it with a short drill")
    for _ in range(5):
        if tab.actions("answer"):
            solve(tab)
    return tab


def test_the_checkup_ends_in_plain_words_with_evidence_and_the_rule():
    tab = take_checkup(Tab(), ["trump-beats-seven"])
    assert CLAIM in tab.text()
    assert tab.text().count("You picked") == 2
    assert words_in("en")("rule.seven-led.text") in tab.text()
    assert CLAIM in tab.go("./").text()


def test_the_checkup_gives_no_hints():
    tab = Tab("./puzzles?mode=checkup").tap("Start the check-up").answer("0")
    assert not tab.text("feedback")
    assert not any("badge" in block for block in tab.blocks())
    assert "Trick 2 of 12" in Tab("./puzzles?mode=checkup", tab.storage).text()


def test_a_sound_learner_gets_no_finding_and_a_guesser_gets_the_first_lesson():
    assert "No misunderstandings" in take_checkup(Tab()).text()
    tab = Tab("./puzzles?mode=checkup").send("start-checkup")
    while tab.actions("answer"):
        tab.answer("1")
    assert "seem to think" not in tab.text()
    assert tab.tap("Go to the first lesson").address.params == {"lesson": "pack"}


def test_a_mended_belief_is_checked_three_days_later():
    tab = mended()
    assert ("Fixed!" in tab.text(), status_of(tab)) == (True, "mended")
    tab.seconds_ahead = 3 * DAY
    tab.go("./puzzles?mode=review")
    assert all(mistake_from("trump-beats-seven", solve(tab)) for _ in range(2))
    assert status_of(tab) == "kept"
    assert "Stayed fixed" in tab.go("./progress").text()


def test_a_belief_that_comes_back_is_opened_again():
    tab = mended()
    tab.seconds_ahead = 3 * DAY
    solve(tab.go("./puzzles?mode=review"), belief="trump-beats-seven")
    assert status_of(tab) == "open"
    assert CLAIM in tab.text(part="dialog")


def retaken(tab, beliefs=()):
    tab.go("./puzzles?mode=checkup").send("start-checkup")
    while tab.actions("answer"):
        winner = believed_winner(
            judged(OwnCheckup(learner_of(tab)).run.record.in_hand).trick, beliefs
        )
        tab.answer("nobody" if winner is None else str(winner))
    return tab


def learner_of(tab):
    return Learner(store_of(tab), shipped_library(), datetime.now(UTC))


def test_a_flawless_retake_fixes_what_the_first_checkup_found():
    tab = take_checkup(Tab(), ["trump-beats-seven"])
    assert "To fix" in tab.go("./").text()
    assert "You know the ranking." in retaken(tab).text()
    assert "To fix" not in tab.go("./").text()
    assert status_of(tab) == "mended"


def test_a_retake_leaves_open_a_belief_that_it_finds_again():
    tab = retaken(take_checkup(Tab(), ["trump-beats-seven"]), ["trump-beats-seven"])
    assert status_of(tab) == "open"


def test_one_step_answered_again_and_again_counts_once_toward_a_fix():
    learner = learner_of(take_checkup(Tab(), ["trump-beats-seven"]))
    for _ in range(6):
        learner.answered_step(Judged(trick="7D JC").puzzle, (), "0")
    assert learner.findings.of("trump-beats-seven").run == 1
    for trick in ("7H KH", "7S 8S", "7C JC"):
        assert learner.findings.open == ["trump-beats-seven"]
        learner.answered_step(Judged(trick=trick).puzzle, (), "0")
    assert learner.findings.open == []


def test_a_miss_starts_the_drill_again():
    tab = take_checkup(Tab(), ["ace-high"]).tap("Fix it with a short drill")
    solve(tab)
    assert "1/4 right in a row" in tab.text()
    solve(tab, belief="ace-high")
    assert "0/4 right in a row" in tab.text()


def test_a_right_answer_in_the_drill_either_counts_or_says_why_not():
    tab = take_checkup(Tab(), ["ace-high"]).tap("Fix it with a short drill")
    solve(tab)
    solve(tab)
    assert "2/4 right in a row" in tab.text()
    puzzle = puzzle_on(tab)
    counts = mistake_from("ace-high", puzzle)
    said = tab.answer(puzzle.solutions(())[0]).text("stage-head")
    assert ("3/4 right in a row" if counts else "Still 2/4: this one does not count") in said


def test_calling_a_won_trick_void_shakes_the_rule_of_void_tricks():
    tab = Tab("./puzzles?trick=QH-5D").answer("nobody")
    assert memory_of(store_of(tab), Rule.VOID_TRICK).was_right
    tab.go("./puzzles?trick=QH-6D").answer("nobody")
    assert not memory_of(store_of(tab), Rule.VOID_TRICK).was_right


def test_ordinary_practice_names_a_belief():
    tab = Tab("./puzzles?theme=sevens")
    for _ in range(20):
        solve(tab, belief="trump-beats-seven")
        if tab.screen["dialog"]:
            break
    assert CLAIM in tab.text(part="dialog")
    assert "You picked" in tab.tap("Show me").text()


@pytest.mark.parametrize("belief", BELIEFS)
def test_every_belief_can_be_named_shown_and_mended(belief):
    store, chance = Store(), Random(4)
    findings = Findings(store, datetime.now(UTC))
    for _ in range(8):
        revealing = write_trick(findings.estimate().most_revealing(chance))
        for puzzle in (telling_puzzle(belief, 3, chance), Judged(trick=revealing).puzzle):
            link = KeptPuzzle.of(puzzle, shipped_library()).link
            answer = mistake_from(belief, puzzle) or puzzle.solutions(())[0]
            findings.learn_from(puzzle, Evidence(link=link, answer=answer))
    assert belief in findings.open
    for language in LANGUAGES:
        tab = Tab(f"./puzzles?mode=finding&belief={belief}", store.entries, language=language)
        assert words_in(language).phrase(f"belief.{belief}") in tab.text()
        assert len(tab.blocks(style="mat")) > 4
    tab.tap(words_in(language)("finding.drill"))
    for _ in range(5):
        if tab.actions("answer"):
            solve(tab)
    assert status_of(tab, belief) == "mended"


def test_rules_fall_due_are_asked_afresh_and_then_wait_longer():
    tab = Tab("./puzzles?trick=9H-9S")
    solve(tab)
    first = memory_of(store_of(tab), Rule.SUIT_ORDER)
    assert "Your next refresher is in" in tab.go("./").text()
    tab.seconds_ahead = 4 * DAY
    assert "Time for a refresher on 2 rules" in tab.send().text()
    asked = set()
    tab.tap("Practise")
    while "Refresher:" in tab.text("stage-head"):
        asked |= set(solve(tab).rules_tested())
    assert {Rule.SUIT_ORDER, Rule.HIGHEST_WINS} <= asked
    assert memory_of(store_of(tab), Rule.SUIT_ORDER).stability > 2 * first.stability


def test_a_rule_missed_in_review_comes_back_the_next_day_and_not_at_once():
    tab = Tab("./puzzles?trick=9H-9S")
    solve(tab)
    tab.seconds_ahead = 4 * DAY
    tab.go("./puzzles?mode=review")
    for _ in range(2):
        assert puzzle_on(tab)
        solve(tab, miss=True)
    assert "No refresher is due" in tab.text()
    tab.seconds_ahead = 5 * DAY
    assert "Time for a refresher" in tab.go("./").text()


def test_lessons_feed_the_review_too():
    tab = Tab("./learn?lesson=trumps").answer("8S").tap("Continue").answer("0")
    assert not memory_of(store_of(tab), Rule.TRUMP_ORDER).was_right
    assert not memory_of(store_of(tab.answer("1")), Rule.TRUMP_ORDER).was_right
    assert "Three trumps Shaky" in tab.go("./progress").text()


def test_a_rule_counts_as_met_once_the_step_that_teaches_it_is_solved():
    tab = Tab("./learn?lesson=sevens")
    for step in next(each for each in shipped_library().lessons if each.id == "sevens").steps:
        tab.answer(step.solutions(())[0]).tap("Continue")
    assert memory_of(store_of(tab), Rule.SEVEN_FELLER).was_right


@pytest.mark.parametrize("belief", ["trump-beats-seven", "ace-high", "follow-suit"])
def test_the_rule_of_a_belief_just_fixed_is_not_called_shaky(belief):
    tab = take_checkup(Tab(), [belief]).go(f"./puzzles?mode=drill&belief={belief}")
    while tab.actions("answer"):
        solve(tab)
    title = words_in("en")(f"rule.{BELIEFS[belief].rule}.title")
    assert "Fixed" in tab.go("./progress").text()
    assert f"{title} Improving" in tab.text() or f"{title} Learnt" in tab.text()


def test_a_fixed_belief_says_so_when_another_mistake_shakes_its_rule():
    tab = mended().go("./puzzles?trick=7D-9C").answer("nobody").go("./progress")
    assert "You still make other mistakes on this rule." in tab.text()


def test_a_belief_to_check_again_is_not_counted_as_a_rule():
    tab = mended()
    tab.seconds_ahead = 3 * DAY
    rules = len(due_rules(store_of(tab), datetime.now(UTC) + timedelta(days=3)))
    said = f"Time for a refresher on {rules} rules. To check again: 1 old misunderstanding."
    assert said in tab.go("./progress").text()


def test_a_mended_belief_is_cheered_and_then_told_in_the_past():
    tab = mended()
    assert tab.blocks(style="cheerful")
    assert CLAIM.replace("seem", "used") in tab.go("./progress").tap("Fixed").text()
