"""A show of hands: counting it, and what it says about the room."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from pore.classroom.places import most_popular_wrong
from pore.content.steps import Step
from pore.engine.notation import parse_card
from pore.screens.exercises import scene_of
from pore.screens.exercises.question import Question
from pore.screens.kit.blocks import Block, Button, Confirm, Face, Group, Text, group, note
from pore.screens.visit import Visit
from pore.training.attempts import Attempt
from pore.training.diagnosis.misconceptions import beliefs_behind

from .trees import has_style, sentences, walk

PAD_NUMBERS = 36
_MOST_EXPLAINED = 2  # wrong answers that tie
_SHORT_LABEL = 14


@dataclass(frozen=True)
class Poll:
    """One question of a step: the one that comes after the answers in `done`."""

    visit: Visit
    step: Step
    done: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.step.id}/{len(self.done)}"

    @cached_property
    def right(self) -> tuple[str, ...]:
        return self.step.solutions(self.done)

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each answer, named as the learner's own screen offers it."""
        question = Question(self.visit, self.step, Attempt(done=self.done))
        scene, offered = scene_of(question), {}
        for block in walk([scene.felt, *scene.buttons]):
            if isinstance(block, Confirm):
                for option in block.options:
                    bark = f" {option.label}" if option.style == "bark" else ""
                    offered[option.action] = _symbols(option.cards) + bark
            elif isinstance(block, Button | Face | Group) and block.action:
                offered[block.action] = _label(block)
        choices = {question.answer(choice): choice for choice in self.step.choices(self.done)}
        return {choices[action]: label for action, label in offered.items() if action in choices}

    def why_not(self, answer: str) -> list[str]:
        attempt = Attempt(done=self.done, wrong=answer, misses=1)
        said = scene_of(Question(self.visit, self.step, attempt)).feedback
        return sentences(block for block in said if has_style(block, "wrong"))

    def ballot(self, counts: Mapping[str, int], counting: str | None) -> Group:
        """The answers with their counts so far. Nothing in it tells which is right."""
        rows = (
            group(
                "ballot-row counting" if answer == counting else "ballot-row",
                Text(label, "ballot-answer", icon="turn" if answer == counting else ""),
                Text(str(counts.get(answer, "–")), "ballot-count"),
                action=("count-for", answer),
            )
            for answer, label in self.labels.items()
        )
        return group(f"ballot {self._width}", rows, label=self.visit.words("hands.title"))

    def tally(self, counts: Mapping[str, int]) -> Group:
        words, most = self.visit.words, max(counts.values())
        shown = [answer for answer in self.labels if counts.get(answer) or answer in self.right]
        rows = (
            group(
                "tally-row correct" if answer in self.right else "tally-row",
                Text(self.labels[answer], "ballot-answer", "right" * (answer in self.right)),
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
        """What lies behind the most popular wrong answer. `said` is not said again."""
        words, notes = self.visit.words, []
        wrong = [answer for answer in self.labels if answer not in self.right]
        for answer in most_popular_wrong(counts, wrong)[:_MOST_EXPLAINED]:
            beliefs = () if self.done else beliefs_behind(self.step, answer)
            lines = [words("hands.belief", belief=words.phrase(f"belief.{b}")) for b in beliefs[:1]]
            reasons = self.why_not(answer)
            lines += [line for line in reasons if not lines or line not in " ".join(said)]
            title = words("hands.popular", answer=self.labels[answer])
            notes.append(note("tip", title, *lines))
        return notes

    @property
    def _width(self) -> str:
        return "brief" if max(map(len, self.labels.values())) <= _SHORT_LABEL else "wordy"


def number_pad(visit: Visit) -> Group:
    """One tap is one answer's count."""
    keys = (Button(str(n), ("count", str(n)), style="pad-key rapid") for n in range(PAD_NUMBERS))
    return group("pad", keys, label=visit.words("hands.how-many"))


def _label(block: Block) -> str:
    if isinstance(block, Button):
        return block.label
    inside = list(walk([block]))
    cards = [each.card for each in inside if isinstance(each, Face)]
    if cards and not has_style(block, "bin"):
        return _symbols(cards)
    return next((each.text for each in inside if isinstance(each, Text)), "")


def _symbols(cards: Sequence[str]) -> str:
    return " ".join(parse_card(card).symbol for card in cards)
