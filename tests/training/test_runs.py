from dataclasses import dataclass, field
from datetime import UTC, datetime

import pytest

from pore.content.library import shipped_library
from pore.content.set_links import set_from_link
from pore.storage.store import Store
from pore.training.learner import Learner
from pore.training.practice.checkup import OwnCheckup, checkup_run
from pore.training.runs import Policy, Run, RunRecord, Written

STEPS = set_from_link("7D-JC-9H~AH-9H")  # The first play wins the first, and the second the other.


@dataclass
class Notebook:
    record: RunRecord = field(default_factory=RunRecord)
    noted: list = field(default_factory=list)

    def note(self, run, choice):
        self.noted.append((run.record.passed, choice))

    def keep(self, record):
        self.record = record


def after(policy, *taps):
    book = Notebook()
    for tap in taps:
        run = Run(Written(STEPS), policy, book, book.record)
        run.go_on() if tap == "on" else run.answer(tap)
    return book


@pytest.mark.parametrize(
    ("policy", "taps"),
    [
        (Policy.UNTIL_RIGHT, ["on", "1", "on", "2", "0", "1", "on", "1", "on", "on"]),
        (Policy.ONE_TRY, ["on", "1", "on", "1", "0"]),
        (Policy.ONE_TRY_SHOWING_MISSES, ["on", "1", "0", "on", "on", "1", "0"]),
    ],
)
def test_each_policy_counts_first_answers_only_and_skips_nothing(policy, taps):
    book = after(policy, *taps)
    assert book.noted == [(0, "1"), (1, "1")]
    assert (book.record.first_tries, book.record.is_done) == ((False, True), True)


@pytest.mark.parametrize(
    ("policy", "passed_if_right", "passed_if_wrong"),
    [(Policy.UNTIL_RIGHT, 0, 0), (Policy.ONE_TRY, 1, 1), (Policy.ONE_TRY_SHOWING_MISSES, 1, 0)],
)
def test_a_policy_says_which_answers_bring_the_next_question(
    policy, passed_if_right, passed_if_wrong
):
    assert after(policy, "0").record.passed == passed_if_right
    assert after(policy, "1").record.passed == passed_if_wrong


@pytest.mark.parametrize("policy", Policy)
def test_what_is_not_a_choice_is_no_answer(policy):
    assert after(policy, "9") == Notebook()


def test_the_checkup_asks_the_same_wherever_it_is_kept(monkeypatch):
    monkeypatch.setattr("pore.training.practice.checkup.randbits", lambda _: 5)
    library, book = shipped_library(), Notebook()
    own = OwnCheckup(Learner(Store(), library, datetime(2027, 1, 1, tzinfo=UTC)))
    own.start()
    while step := own.run.step:
        (right,) = step.solutions(())
        own.run.answer(right)
        checkup_run(library, 5, book, book.record).answer(right)
    assert (book.record.right, book.record.is_done) == (12, True)
    assert book.record.asked == own.run.record.asked
