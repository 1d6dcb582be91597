"""When each rule should be asked again, as FSRS schedules it."""

from datetime import UTC, datetime, timedelta
from typing import Self

import fsrs
from pydantic import AwareDatetime, Field

from pore.engine.rulebook import Rule
from pore.storage.store import Record, Store

from .merging import greatest

RULE = "rule/"
# A rule must stay in memory for this many days to reach each level of mastery after the first.
MASTERY_DAYS = (2, 7, 30)
LEARNT, SOLID = 2, 3  # levels of mastery
TOP_MASTERY = len(MASTERY_DAYS) + 1


class Memory(Record):
    stability: float = Field(gt=0, le=100_000)  # days until the chance of recall falls to 90%
    difficulty: float = Field(ge=1, le=10)
    reviewed: AwareDatetime
    due: AwareDatetime
    was_right: bool

    @property
    def mastery(self) -> int:
        """Gives a level from 1 to TOP_MASTERY. A rule that was last missed is back at 1."""
        return 1 + sum(self.stability >= days for days in MASTERY_DAYS) * self.was_right

    def days_left(self, now: datetime) -> int:
        """Counts days by the learner's calendar, so that nothing falls due in the middle of one."""
        return (self.due.astimezone(now.tzinfo).date() - now.date()).days

    def merged(self, other: Self) -> Self:
        return greatest(self, other, key=lambda memory: memory.reviewed)


def memory_of(store: Store, rule: Rule) -> Memory | None:
    return store.read(RULE + rule, Memory)


def due_rules(store: Store, now: datetime) -> list[Rule]:
    """Gives the rules that are due, with the longest overdue first."""
    met = {rule: memory for rule in Rule if (memory := memory_of(store, rule))}
    due = (rule for rule in met if met[rule].days_left(now) <= 0)
    return sorted(due, key=lambda rule: met[rule].due)


def note_recall(store: Store, rule: Rule, now: datetime, *, is_right: bool) -> None:
    card, moment = fsrs.Card(card_id=0), now.astimezone(UTC)
    if memory := memory_of(store, rule):
        days = (now.date() - memory.reviewed.astimezone(now.tzinfo).date()).days
        # A rule comes up in many tricks a day, and FSRS would take each for a review.
        if days == 0 and memory.was_right == is_right and memory.days_left(now) > 0:
            return
        card = fsrs.Card(
            card_id=0,
            state=fsrs.State.Review,
            stability=memory.stability,
            difficulty=memory.difficulty,
            # FSRS counts whole spans of 24 hours, whereas a rule falls due by the calendar.
            last_review=moment - timedelta(days=max(0, days)),
        )
    scheduler = fsrs.Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
    )
    card, _ = scheduler.review_card(
        card, fsrs.Rating.Good if is_right else fsrs.Rating.Again, moment
    )
    due = card.due.replace(microsecond=0)
    state = {"stability": card.stability, "difficulty": card.difficulty, "due": due}
    store.write(
        RULE + rule, Memory.model_validate({**state, "reviewed": moment, "was_right": is_right})
    )
