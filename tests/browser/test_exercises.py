"""Exercises keep still, and the most crowded fit a phone in Finnish, the longer language."""

import pytest

from pore.content.library import shipped_library
from tests.browser.harness import LAPTOP, PHONE

LESSONS = {lesson.id: lesson for lesson in shipped_library().lessons}
SMALLEST_CARD = 48  # pixels wide

MEASURE = """felt => {
  const edge = felt.getBoundingClientRect();
  const all = (selector) => [...felt.querySelectorAll(selector)];
  const sticksOut = (node) => {
    const { top, bottom, left, right } = node.getBoundingClientRect();
    return top < edge.top || bottom > edge.bottom || left < edge.left || right > edge.right;
  };
  const parts = all(".p-card[aria-label], .p-button, .p-counters, .p-house-rule");
  return {
    outside: parts.filter(sticksOut).map((node) => node.className),
    widths: all(":is(.p-trick, .p-hand, .p-proposal) .p-card").map((card) => card.offsetWidth),
  };
}"""


def assert_fits(learner, step):
    felt = learner.find(".p-felt").evaluate(MEASURE)
    assert learner.overflow() == [0, 0], step.id
    assert felt["outside"] == [], step.id
    assert all(width >= SMALLEST_CARD for width in felt["widths"]), step.id


@pytest.mark.parametrize("lesson", ["sets-of-sevens", "final-score"])
def test_each_step_fits_when_asked_missed_and_solved(new_learner, lesson):
    learner = new_learner(reduced_motion="reduce").open(f"/learn?lesson={lesson}&lang=fi")
    for step in LESSONS[lesson].steps:
        assert_fits(learner, step)
        right = step.solutions(())
        learner.answer(next(choice for choice in step.choices(()) if choice not in right))
        assert "Ei aivan" in learner.text()
        assert_fits(learner, step)
        for card in learner.find('.p-hand [aria-pressed="true"]').evaluate_all(
            "nodes => nodes.map(node => node.dataset.card)"
        ):
            learner.tap_card(card)
        learner.answer(right[0])
        assert_fits(learner, step)
        learner.tap("Jatka")
    assert learner.text("h1") == "Oppitunti suoritettu!"


@pytest.mark.parametrize("viewport", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_cards_stay_where_they_are_at_the_verdict(new_learner, viewport):
    learner = new_learner(viewport=viewport, reduced_motion="reduce")
    learner.open("/puzzles?trick=7D-JC-9C")
    asked = learner.find(".p-trick").bounding_box()
    learner.tap_card("7D")
    assert "Right!" in learner.text()
    # A phone's felt gives a little of its height to a long verdict.
    assert learner.find(".p-trick").bounding_box() == pytest.approx(asked, abs=12)


def test_a_wide_felt_has_its_sets_in_one_row(new_learner):
    learner = new_learner(viewport=LAPTOP, reduced_motion="reduce")
    learner.open("/puzzles?trick=9C.9H-8S.KH-5D.6D-AC.AS")
    felt = learner.find(".p-felt").evaluate(MEASURE)
    assert felt["outside"] == []
    assert min(felt["widths"]) > 100


@pytest.mark.parametrize("size", [(740, 330), (360, 560)], ids=str)
def test_crowded_exercises_fit_a_short_screen(new_learner, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    learner = new_learner(viewport=viewport, reduced_motion="reduce").open("/")
    for query, wrong, right in [
        ("trick=9C.9H-8S.KH-5D.6D-AC.AS", "nobody", "1"),
        ("trick=7H.7D-7C.7S-KC.5D-KS.JC&chain=1", "0", "1"),
        ("kind=play&goal=win&trick=AC-5D-6H&hand=9S-5H-QC&table=four", "5H", "9S"),
        ("kind=relative&relative=alkort&trick=7D-KC-KD-7C", "1", "0"),
    ]:
        learner.go(f"./puzzles?{query}&lang=fi")
        for answer in (None, wrong, right):
            if answer:
                learner.answer(answer)
            assert learner.overflow() == [0, 0], (query, answer)
            assert learner.find(".p-felt").evaluate(MEASURE)["outside"] == [], (query, answer)
        hidden = learner.find(".p-feedback").evaluate("it => it.scrollHeight - it.clientHeight")
        assert hidden == 0, query
