"""The most crowded strategy puzzles fit a phone in Finnish, the longer language."""

from urllib.parse import urlencode

import pytest

from pore.content.library import shipped_library
from pore.content.links import puzzle_params
from pore.content.steps.deal import GO_ON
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
