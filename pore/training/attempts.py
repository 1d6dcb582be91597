"""Answering an exercise, one tap at a time."""

from pore.content.steps.base import BaseStep
from pore.storage.store import Record, at_most


class Attempt(Record):
    done: tuple[str, ...] = at_most(200)  # These are the right answers so far.
    wrong: str | None = None  # This is the last answer, if it was wrong.
    misses: int = 0
    replay: int | None = None  # While a trick is stepped through, so many plays are on show.

    def is_solved(self, exercise: BaseStep) -> bool:
        return not exercise.solutions(self.done)

    def answered(self, exercise: BaseStep, answer: str) -> "Attempt":
        if answer in exercise.solutions(self.done):
            return Attempt(done=(*self.done, answer), misses=self.misses)
        if answer in exercise.choices(self.done) and answer != self.wrong:
            return Attempt(done=self.done, wrong=answer, misses=self.misses + 1)
        return self

    def first_answer_since(self, before: "Attempt") -> str | None:
        """Gives the answer that led here from `before`, unless it was a second try."""
        if before.wrong is not None:
            return None
        return self.done[-1] if len(self.done) > len(before.done) else self.wrong

    def checked(self, exercise: BaseStep) -> "Attempt":
        """Gives this attempt, or a fresh one if the exercise has been edited under it."""
        for count, answer in enumerate(self.done):
            if answer not in exercise.solutions(self.done[:count]):
                return Attempt()
        wrong_choices = set(exercise.choices(self.done)) - set(exercise.solutions(self.done))
        return self if self.wrong is None or self.wrong in wrong_choices else Attempt()
