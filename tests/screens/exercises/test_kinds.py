import subprocess
import sys

import pytest

from pore.content.library import shipped_library
from pore.language.words import LANGUAGES, words_in
from pore.paths import TOP

LIBRARY = shipped_library()


def test_a_new_kind_works_at_once_in_lessons_tasks_puzzles_slides_and_worksheets(tmp_path):
    pytest.importorskip("pypdf", reason="needs pypdf")
    command = [sys.executable, "-m", "tests.screens.exercises.toy_kind", tmp_path]
    ran = subprocess.run(command, cwd=TOP, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_shipped_question_names_its_choices_and_says_why_each_wrong_one_is_wrong(language):
    steps = [step for lesson in LIBRARY.lessons for step in lesson.steps]
    for step in (*steps, *LIBRARY.puzzles.values()):
        done = ()
        while solutions := step.solutions(done):
            question = step.question(words_in(language), done)
            assert {each.id for each in question.right} == set(solutions), step.id
            assert len({each.label for each in question.choices}) == len(step.choices(done))
            assert [c.id for c in question.choices if not c.is_right and not c.reason] == []
            done += solutions[:1]
