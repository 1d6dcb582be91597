"""The widest parts of the lessons fit a projector, and the tallest a small phone."""

import pytest

from pore.content.library import shipped_library
from tests.browser.test_lessons import take
from tests.browser.test_teach import PROJECTOR, press_quickly

LINES = "node => Math.round(node.offsetHeight / parseFloat(getComputedStyle(node).lineHeight))"


def present_until(new_learner, lesson, selector):
    teacher = new_learner(viewport=PROJECTOR, reduced_motion="reduce")
    teacher.open(f"/teach?view=present&lesson={lesson}&lang=fi")
    for _ in range(30):
        if teacher.find(selector).count():
            return teacher
        press_quickly(teacher, "PageDown")
    raise AssertionError(f"no slide shows {selector}")


def test_a_long_word_is_not_broken_in_its_bubble(new_learner):
    teacher = present_until(new_learner, "family-icelandic-brus", ".p-bubble")
    assert teacher.text(".p-bubble") == "Riskeeraan!"
    assert teacher.find(".p-bubble").evaluate(LINES) == 1


def test_the_places_for_three_cards_to_come_stay_on_the_felt(new_learner):
    teacher = present_until(new_learner, "leading-sets", ".p-fanned > .p-slot")
    felt, last = (teacher.find(each).last.bounding_box() for each in (".p-felt", ".p-slot"))
    assert last["x"] + last["width"] <= felt["x"] + felt["width"]


@pytest.mark.parametrize(
    "name", ["barking", "family-icelandic-brus", "strategy-bark", "strategy-count"]
)
def test_a_lesson_fits_a_small_phone(new_learner, name):
    learner = new_learner(viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    [lesson] = [each for each in shipped_library().all_lessons if each.id == name]
    take(learner.open(f"/learn?lesson={name}&lang=fi"), lesson, "Jatka")
