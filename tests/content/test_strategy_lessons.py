from random import Random

import pytest

from benchmarks.maxims import MAXIMS, gains
from pore import Rules, new_game
from pore.bots.ideas import Idea
from pore.content.library import load_library, shipped_library
from pore.content.shipped import shipped_file
from pore.paths import SHIPPED_CONTENT, STRATEGY_LESSONS
from pore.storage.store import encode
from pore.training.progress.course import LESSON, LessonProgress
from tests.tab import Tab
from tools.mine.simulation import gaps

LIBRARY = shipped_library()
STRATEGY = [lesson for lesson in LIBRARY.lessons if lesson.id.startswith("strategy-")]
SIMULATED = [s for each in STRATEGY for s in each.steps if getattr(s, "basis", "") == "simulated"]


def test_every_idea_has_its_lesson_and_each_is_proven():
    proven = load_library([STRATEGY_LESSONS])
    assert proven.problems == ()
    assert {idea.lesson for idea in Idea} == {lesson.id for lesson in proven.lessons}


@pytest.mark.parametrize("step", SIMULATED, ids=lambda step: step.id)
def test_a_simulated_answer_is_still_ahead_on_other_layouts(step):
    measured = gaps(step.view, 1000, Random(1))
    assert all(gap.mean > 2 * gap.error for p, gap in measured.items() if p not in step.right_plays)


def test_the_first_page_reads_none_of_their_steps():
    library = load_library(SHIPPED_CONTENT, shipped_file)
    Tab("./", library=library)
    unread = [lesson.id for lesson in library.lessons if "steps" not in vars(lesson)]
    assert unread == ["tactics", *(lesson.id for lesson in STRATEGY)]


def test_whoever_had_finished_the_rules_still_has_and_is_offered_strategy():
    done = encode(LessonProgress(finished=True))
    stored = {LESSON + each.id: done for each in LIBRARY.lessons if each not in STRATEGY}
    text = Tab("./learn", stored).text()
    assert "You know all the rules of Pore" in text
    assert "Continue: When to spend a trump" in text
    del stored[LESSON + "barking"]
    assert "You know all the rules of Pore" not in Tab("./learn", stored).text()


def test_the_maxims_are_measured_on_paired_deals():
    found = [gain for seed in range(30) for gain in gains(new_game(Rules("two"), seed), MAXIMS)]
    # With the same cards after both plays, a sure bark is worth its counter and nothing else.
    assert {gain for name, gain in found if name == "sure-bark"} == {1}
