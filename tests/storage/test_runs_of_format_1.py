"""Runs of questions that were under way, or over, in format 1."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from pore.content.library import shipped_library
from pore.storage.store import SET_ASIDE, Store
from pore.training.learner import Learner
from pore.training.practice.checkup import OwnCheckup, judged
from pore.training.practice.exam import Exam, missed_by_topic
from pore.training.practice.sprint import Sprint

SAMPLES = Path(__file__).parents[1] / "samples"
NOW = datetime(2027, 1, 1, tzinfo=UTC)


def sample(name, key):
    return json.loads(json.loads((SAMPLES / name).read_text("utf-8"))[key])


def learner_with(key, fields):
    return Learner(Store({key: json.dumps({"format": 1, **fields})}), shipped_library(), NOW)


@pytest.mark.parametrize("count", [5, 12])
def test_a_checkup_keeps_its_tricks_and_answers(count):
    old = sample("storage-1.json", "checkup")
    old["answers"] = old["answers"][:count]
    run = OwnCheckup(learner_with("checkup", old)).run
    answers = [judged(asked) for asked in run.record.asked[:count]]
    assert [each.model_dump() for each in answers] == old["answers"]
    assert run.record.first_tries == tuple(a.choice in a.puzzle.solutions(()) for a in answers)
    assert (run.record.seed, run.step is None) == (old["seed"], count == 12)


def test_a_finished_table_test_keeps_its_score():
    old = sample("storage-1-tables.json", "test-paper")
    run = Exam(learner_with("test-paper", old)).run
    assert (run.step, run.record.right) == (None, 11)


def test_a_table_test_goes_on_at_the_same_question_with_its_miss():
    old = sample("storage-1-tables.json", "test-paper")
    old["questions"][4]["answer"] = "nobody"
    for question in old["questions"][5:]:
        question["answer"] = None
    record = Exam(learner_with("test-paper", old)).run.record
    assert record.in_hand.kept.model_dump() == old["questions"][5]["kept"]
    assert (record.passed, len(record.asked)) == (5, 12)
    assert missed_by_topic(record)[-1] == (old["questions"][4]["topic"], record.asked[4])


@pytest.mark.parametrize("wrong", [None, "1"])
def test_a_sprint_keeps_its_score_its_clock_and_its_trick(wrong):
    kept = {"link": "trick=7D-JC-9H", "id": None}
    old = {"ends": NOW.timestamp() + 50, "best_before": 9, "score": 4, "misses": 2}
    sprint = Sprint(learner_with("tab/sprint", old | {"kept": kept, "wrong": wrong}))
    record = sprint.run.record
    assert (sprint.seconds_left, record.right, record.penalties) == (50, 4, 2)
    assert (record.in_hand.kept.model_dump(), sprint.run.attempt.wrong) == (kept, wrong)


@pytest.mark.parametrize("trick", ["7D 7D", "6H.6S 9S.9C", 5])
def test_a_damaged_checkup_is_set_aside(trick):
    learner = learner_with("checkup", {"seed": 1, "answers": [{"trick": trick, "picked": 0}]})
    assert OwnCheckup(learner).run is None
    assert [key.startswith(SET_ASIDE) for key in learner.store.entries] == [True]
