from datetime import UTC, datetime

import pytest

from pore import Rules, parse_play
from pore.bots.coach import Grade, advise
from pore.bots.knowledge import still_out
from pore.content.library import shipped_library
from pore.engine.notation import parse_cards
from pore.engine.position import Position
from pore.language.coaching import tell_option
from pore.language.words import LANGUAGES, words_in
from pore.play.deal_review import advice_for, decisions, moves_of_deal, that_mattered
from pore.play.match import Match
from pore.play.records import GameRecord
from pore.play.replies import _bots_move
from pore.screens.pages.table.coach import reason
from pore.storage.store import Store, decode
from pore.training.blunders import keep_blunder
from pore.training.learner import Learner
from pore.training.progress.puzzle_log import (
    MISTAKES_KEY,
    MOST_MISTAKES,
    KeptPuzzle,
    Mistakes,
    mistakes,
    note_first_answer,
)
from tests.bots.positions import seeded_turns
from tests.seated import match_of, played_out, screens_of_a_game, seated, seated_at
from tests.tab import Tab


def one_trick_from_the_end():
    """9♣ takes the game, and any other card loses it."""
    hands = (parse_cards("9C 5D 8H"), parse_cards("AH 5S QD"))
    position = Position(hands, leader=1, tricks=(4, 4), counters=(1, 1))
    return seated_at(Match(line=GameRecord(Rules("two"), 1, ("AH",), position), made=1))


def play(tab, move):
    offered = tab.actions("play") + tab.actions("try")
    return tab.send(*next(action for action in offered if action[-1] == move))


def with_warnings(tab):
    return tab.tap("Menu").tap("Warn me before a blunder").tap("Close")


@pytest.mark.parametrize("language", LANGUAGES)
def test_advice_ranks_every_play_with_its_reason_and_a_tap_makes_it(language):
    words, tab = words_in(language), seated(4, language, table="four")
    view = match_of(tab).game.view(0)
    options, before = advise(view).options, match_of(tab).made
    rows = [b for b in tab.tap(words("advice.button")).blocks("dialog", "option") if "action" in b]
    assert [row["action"][-1] for row in rows] == [str(option.play) for option in options]
    assert tell_option(words, view, options[0]) in tab.text(part="dialog")
    assert all(reason(words, view, option) in tab.text(part="dialog") for option in options)
    assert match_of(tab.send(*rows[0]["action"])).line.moves[before] == str(options[0].play)
    assert tab.screen["dialog"] is None


def test_advice_gives_the_chance_that_a_lead_holds():
    hands = (parse_cards("AC 5D 8H"), parse_cards("AH 5S QD"))
    tab = seated_at(Match(line=GameRecord(Rules("two"), 1, position=Position(hands))))
    assert tab.tap("Coach").text(part="dialog").count("% of the time") == 1


def test_nobody_is_warned_who_has_not_asked_for_it():
    assert match_of(play(one_trick_from_the_end(), "5D")).game.winner == 1


def test_a_blunder_waits_for_a_second_thought_and_a_good_play_does_not():
    tab = play(with_warnings(one_trick_from_the_end()), "5D")
    assert "Blunder" in tab.text(part="dialog")
    assert match_of(tab.tap("Think again")).made == 1
    assert match_of(play(tab, "9C")).game.winner == 0
    assert match_of(play(tab.tap("Undo"), "5D").tap("Play it anyway")).game.winner == 1


def test_a_decision_is_tried_again_without_changing_the_game():
    tab = play(one_trick_from_the_end(), "5D").tap("See the score")
    before = dict(tab.storage)
    assert "One mistake" in tab.tap("Review the deal").text()
    assert "Blunder" in play(tab.tap("Try again"), "8H").text("feedback")
    assert "Blunder" in play(tab.tap("Back").tap("Try again"), "5D").text("feedback")
    assert "Best play" in play(tab.tap("Try again"), "9C").text("feedback")
    assert "You won the deal" in tab.text("feedback")
    assert "won the game" in tab.tap("Back to the review").tap("Back to my game").text()
    assert tab.storage == before


def test_the_review_leads_from_one_decision_to_the_next():
    tab = played_out(seated(3, table="four")).tap("Review the deal")
    picked, visited = [str(action[1]) for action in tab.actions("retry")], []
    tab.tap("Try again")
    while offered := tab.actions("try"):
        visited.append(tab.address.params["move"])
        tab.send(*offered[0]).send(*tab.actions("onward")[0])
    assert len(picked) > 1
    assert visited == picked


def test_stepping_through_a_deal_grades_the_learners_plays():
    tab = play(one_trick_from_the_end(), "5D").tap("Review").tap("Step through it")
    assert "Blunder" not in tab.tap("Next").text()
    assert "Blunder: 5♦" in tab.tap("Next").text()
    assert "9♣ was better than 5♦: it is sure to win the game." in tab.text()
    assert "0%. The best play would have given 100%" in tab.text()
    assert tab.tap("Try again").actions("try")


def test_each_deal_of_a_game_has_a_review_of_the_decisions_that_cost_most():
    tab = played_out(seated(3, table="four", length="short"))
    match, covered = match_of(tab), []
    for deal in range(1, match.game.deal_number + 1):
        covered += (moves := moves_of_deal(match, deal))
        made = decisions(match, deal)
        picked = that_mattered(made)
        assert min(2, len(made)) <= len(picked) <= 3
        assert all(each.index in moves and each.view.seat == 0 for each in made)
        assert all(each.played.play == parse_play(match.line.moves[each.index]) for each in made)
        for left_out in (each for each in made if each.is_wrong and each not in picked):
            assert all(left_out.played.loss <= each.played.loss for each in picked)
        assert picked == sorted(picked, key=lambda each: not each.is_wrong)
        tab.go(f"./table?review={deal}")
        assert tab.text("options").count("Try again") == len(picked)
    assert covered == list(range(match.made))


def test_a_close_call_is_not_counted_as_a_mistake():
    tab = seated(2, length="short")
    while tab.actions("play") or tab.actions("move-on"):
        if tab.actions("play"):
            options = advise(match_of(tab).game.view(0)).options
            play(tab, str([option.play for option in options if not option.is_wrong][-1]))
        else:
            tab.send(*tab.actions("move-on")[0])
    deals = range(1, match_of(tab).game.deal_number + 1)
    grades = {each.played.grade for deal in deals for each in decisions(match_of(tab), deal)}
    assert Grade.CLOSE in grades
    assert all("No mistakes" in tab.go(f"./table?review={deal}").text() for deal in deals)


@pytest.mark.parametrize("params", ["review=1", "review=1&view=steps", "review=x&move=2"])
def test_a_deal_in_play_cannot_be_looked_into(params):
    tab = seated()
    tab.send(*tab.actions("play")[0])
    table = tab.screen["body"]
    assert tab.go(f"./table?{params}").screen["body"] == table


def answering(lead, hand):
    hands = (parse_cards(hand), parse_cards(f"{lead} 5S QC"))
    position = Position(hands, leader=1)
    return seated_at(Match(line=GameRecord(Rules("two"), 1, (lead,), position), made=1))


def test_advice_names_a_waste_and_links_to_its_lesson():
    tab = answering("JC", "9S 5H QD").tap("Coach")
    assert "A waste" in tab.text(part="dialog")
    assert "is better than 9♠: both lose this trick" in tab.text(part="dialog")
    assert tab.tap("Lesson: Saving good cards").address.params == {"lesson": "tactics"}


def test_the_review_charts_the_chance_from_the_first_play_to_the_result():
    tab = play(one_trick_from_the_end(), "5D").tap("Review")
    (block,) = (b for b in tab.blocks("body", "deal-chance") if b["kind"] == "Chart")
    assert block["points"] == [[0, 1], [0, 0], [1, 0]]


def test_a_blunder_comes_back_as_a_puzzle_once_and_until_it_is_solved():
    tab = play(answering("9C", "KH 6D 5C"), "KH")
    play(tab.tap("Undo"), "KH").go("./puzzles?mode=mistakes")
    (missed,) = decode(tab.storage[MISTAKES_KEY], Mistakes).puzzles
    assert {"KH", "KH!"} & {*missed.puzzle(shipped_library()).solutions(())} == {"KH!"}
    assert "from your own game, where you played K♥." in tab.text("prompt")
    assert "Barking" in tab.answer("KH").answer("KH!").text("right")
    assert decode(tab.storage[MISTAKES_KEY], Mistakes).puzzles[0].played == "KH"
    tab.go("./").go("./puzzles?mode=mistakes").answer("KH!")
    assert decode(tab.storage[MISTAKES_KEY], Mistakes).puzzles[0].solved


def test_a_blunders_lesson_is_that_of_the_better_play_which_was_found():
    def told(better):
        link = "./puzzles?kind=best&basis=coach&hand=6C-KH-9H&tricks=0-0&best=9H-KH!&idea=bark"
        kept = KeptPuzzle(link=link.partition("?")[2])
        store = Store({})
        note_first_answer(store, kept, datetime.now(UTC), is_right=False, played="KH")
        return Tab(link, store.take_writes()).answer(better).text("right")

    assert "When a bark pays" in told("KH!")
    assert "9♥ is better than K♥" in told("9H")
    assert "bark" not in told("9H")


def test_a_blunder_with_two_hands_speaks_of_no_partner():
    position = "table=two-double&trick=9C-5D&hand=6C-5H-QD&other_hand=5S-QS&tricks=0-0"
    tab = Tab(f"./puzzles?kind=best&basis=coach&{position}&best=5H").answer("6C")
    assert "6♣ leaves your other hand in front." in tab.text("wrong")


def test_a_good_play_leaves_no_puzzle():
    assert MISTAKES_KEY not in play(answering("9C", "KH 6D 5C"), "KH!").storage


def test_every_blunder_makes_a_puzzle_of_the_same_turn_and_the_list_stays_bounded():
    learner, met = Learner(Store({}), shipped_library(), datetime.now(UTC)), 0
    for game in seeded_turns()[::2]:
        advice = advise(view := game.view(game.to_move))
        if (worst := advice.options[-1]).grade is Grade.BLUNDER:
            keep_blunder(learner, game, advice, worst)
            puzzle = mistakes(learner.store)[-1].puzzle(learner.library)
            assert puzzle.view.legal_moves() == view.legal_moves()
            assert still_out(puzzle.view) == still_out(view)
            assert worst.play not in puzzle.right_plays
            met += 1
    assert met > len(mistakes(learner.store)) == MOST_MISTAKES


def test_thinking_ahead_leaves_a_tap_no_card_to_grade_and_no_bot_to_ask(monkeypatch):
    tab, asked = seated(seed=987, table="four", bot="master"), []
    while not tab.actions("play"):
        tab.send(*tab.actions("move-on")[0])
    stored = dict(tab.storage)
    tab.session.prepare()
    assert tab.send().storage == stored
    graded = advice_for.cache_info().misses
    monkeypatch.setattr("pore.play.replies.make_bot", lambda *bot: asked.append(bot))
    tab.send(*tab.actions("play")[0])
    assert tab.screen["beats"]
    assert (advice_for.cache_info().misses, asked) == (graded, [])


def test_a_fault_in_thinking_ahead_is_only_logged(monkeypatch, caplog):
    tab = one_trick_from_the_end()
    monkeypatch.setattr("pore.screens.pages.table.coach.advice_for", lambda _: 1 / 0)
    tab.session.prepare()
    assert "ZeroDivisionError" in caplog.text
    assert tab.send().actions("play")


def test_thinking_ahead_changes_no_move_of_a_game():
    unprepared = match_of(played_out(seated(table="four", bot="master"))).line
    _bots_move.cache_clear()
    for tab in screens_of_a_game(seated(table="four", bot="master")):
        tab.session.prepare()
    assert match_of(tab).line == unprepared
