"""Strategy puzzles on a phone. The most crowded ones fit it in Finnish, the longer language."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from pore import Rules
from pore.content.library import shipped_library
from pore.content.links import puzzle_params
from pore.content.steps.deal import GO_ON
from pore.engine.notation import parse_cards
from pore.engine.position import Position
from pore.play.match import MATCH_KEY, Match
from pore.play.records import GameRecord
from pore.storage.store import encode
from tests.browser.harness import PHONE


@pytest.mark.parametrize(("kind", "known"), [("force", "stock"), ("best", "gone")])
@pytest.mark.both_editions
def test_a_puzzle_at_four_is_missed_and_solved_without_scrolling(learner, kind, known):
    puzzles = (p for p in shipped_library().puzzles.values() if p.kind == kind)
    puzzle = max((p for p in puzzles if p.rules.seats == 4), key=lambda p: len(getattr(p, known)))
    learner.page.set_viewport_size(PHONE)
    learner.open(f"/puzzles?lang=fi&{urlencode(puzzle_params(puzzle))}")
    learner.answer(next(c for c in puzzle.choices(()) if c not in puzzle.solutions(())))
    assert learner.find(".p-note.p-wrong").is_visible()
    assert learner.overflow() == [0, 0]
    learner.reload()
    done = ()
    while solutions := puzzle.solutions(done):
        if solutions[0] == GO_ON:
            learner.tap("Seuraava tikki")
        else:
            learner.answer(solutions[0])
        done += solutions[:1]
        assert learner.overflow() == [0, 0]
    assert "Juuri niin" in learner.text()


@pytest.mark.parametrize(
    ("puzzle", "height", "has_room"),
    [
        ("best-four-21-18", 740, True),
        ("force-four-476-12", 740, False),
        ("force-four-476-12", 640, False),
    ],
)
def test_new_words_leave_room_for_the_most_crowded_tables(learner, puzzle, height, has_room):
    learner.page.set_viewport_size({"width": 360, "height": height})
    learner.open(f"/puzzles?lang=fi&id={puzzle}").tap_card("8S")
    assert learner.overflow() == [0, 0]
    assert learner.find(".p-note.p-tip").is_visible() == has_room
    learner.tap("Uudet sanat")
    expect(learner.find("dialog[open]")).to_contain_text("Haukku on veto")


def test_a_blunder_at_the_table_comes_back_and_says_why_another_play_is_better(new_learner):
    position = Position((parse_cards("KH 6D 5C"), parse_cards("9C 5S QC")), leader=1)
    match = Match(line=GameRecord(Rules("two"), 1, ("9C",), position), made=1)
    learner = new_learner(stored={MATCH_KEY: encode(match)}).open("/table")
    learner.tap_card("KH")
    learner.tap(learner.find(".p-confirm .p-primary"))
    learner.go("./puzzles?mode=mistakes")
    assert "This is from your own game, where you played K♥" in learner.text()
    assert (learner.cards(".p-table"), {*learner.cards(".p-hand")}) == (["9C"], {"KH", "6D", "5C"})
    learner.answer("KH!")
    assert "Barking is better than keeping quiet: the bark earns a counter" in learner.text()
    assert learner.overflow() == [0, 0]
