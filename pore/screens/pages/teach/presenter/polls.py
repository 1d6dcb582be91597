"""A show of hands: counting it, and what it says about the room."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from pore.classroom.showings import most_popular_wrong
from pore.content.question import Choice
from pore.content.steps import Step
from pore.content.steps.winner import WinnerStep
from pore.screens.exercises.exercise import Exercise
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Button, Group, Text, group, note
from pore.screens.visit import Visit
from pore.training.attempts import Attempt
from pore.training.diagnosis.misconceptions import beliefs_behind

PAD_NUMBERS = 36
_MOST_EXPLAINED = 2  # Of the wrong answers that tie, so many are explained.
_SHORT_LABEL = 14


class CountFor(Action):
    answer: str


class CountHands(Action):
    hands: int


@dataclass(frozen=True)
class Poll:
    """Holds the question that a step asks after the answers in `done`."""

    visit: Visit
    step: Step
    done: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.step.id}/{len(self.done)}"

    @property
    def right(self) -> list[str]:
        return [answer for answer, each in self.choices.items() if each.is_right]

    @cached_property
    def choices(self) -> dict[str, Choice]:
        """Gives the choices as a learner is offered them."""
        exercise = Exercise(self.visit, self.step, Attempt(done=self.done))
        return {each.id: each for each in exercise.choices}

    @cached_property
    def labels(self) -> dict[str, str]:
        return {answer: each.label for answer, each in self.choices.items()}

    @property
    def answer(self) -> str:
        return " / ".join(self.labels[each] for each in self.right)

    def revealed(self, tone: str, reasons: Sequence[str]) -> Group:
        """Gives the answer, and its reasons without a sentence that only repeats it."""
        again = ""
        if isinstance(self.step, WinnerStep) and (winner := self.step.verdict.winner) is not None:
            again = self.visit.words("outcome.single", play=self.step.trick[winner])
        title = self.visit.words("present.answer", answer=self.answer)
        return note(tone, title, *(each.removeprefix(again).lstrip() for each in reasons))

    def ballot(self, counts: Mapping[str, int], counting: str | None) -> Group:
        """Lists the answers with their counts so far. Nothing in it tells which is right."""
        rows = (
            ballot_row(label, answer == counting, CountFor(answer), str(counts.get(answer, "–")))
            for answer, label in self.labels.items()
        )
        return group(f"ballot {self._width}", rows, label=self.visit.words("hands.title"))

    def tally(self, counts: Mapping[str, int]) -> Group:
        words, most = self.visit.words, max(counts.values())
        shown = [answer for answer in self.labels if counts.get(answer) or answer in self.right]
        rows = (
            group(
                "tally-row correct" if answer in self.right else "tally-row",
                Text(self.labels[answer], "ballot-answer", "right" if answer in self.right else ""),
                Text(words("hands.right"), "unseen") if answer in self.right else None,
                group("tally-bar", share=counts.get(answer, 0) / most),
                Text(str(counts.get(answer, 0)), "ballot-count", icon="hand"),
            )
            for answer in shown
        )
        right = sum(counts.get(answer, 0) for answer in self.right)
        score = Text(words("hands.score", count=right, total=sum(counts.values())), "tally-score")
        return group(f"tally {self._width}", score, rows, label=words("hands.title"))

    def misconceptions(self, counts: Mapping[str, int], said: Sequence[str]) -> list[Group]:
        """Tells what lies behind the most popular wrong answer. `said` is not said again."""
        words, notes = self.visit.words, []
        wrong = [answer for answer in self.labels if answer not in self.right]
        for answer in most_popular_wrong(counts, wrong)[:_MOST_EXPLAINED]:
            beliefs = () if self.done else beliefs_behind(self.step, answer)
            lines = [words("hands.belief", belief=words.phrase(f"belief.{b}")) for b in beliefs[:1]]
            because = self.choices[answer].reason.rpartition(": ")[2]
            if not lines or because not in " ".join(said):
                lines.append(self.choices[answer].reason)
            title = words("hands.popular", answer=self.labels[answer])
            notes.append(note("tip", title, *lines))
        return notes

    @property
    def _width(self) -> str:
        return "brief" if max(map(len, self.labels.values())) <= _SHORT_LABEL else "wordy"


def ballot_row(label: str, is_marked: bool, action: Action, count: str = "") -> Group:
    answer = Text(label, "ballot-answer", icon="turn" if is_marked else "")
    style = "ballot-row counting" if is_marked else "ballot-row"
    return group(style, answer, Text(count, "ballot-count") if count else None, action=action)


def number_pad(visit: Visit) -> Group:
    """Draws a pad on which one tap enters the count of hands for one answer."""
    keys = (Button(str(n), CountHands(n), style="pad-key rapid") for n in range(PAD_NUMBERS))
    return group("pad", keys, label=visit.words("hands.how-many"))
