"""A false belief's way: suspected, named, mended, and days later found to have stayed mended."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, Self, get_args
from zlib import crc32

from pydantic import Field, field_validator

from pore.content.links import LONGEST_VALUE
from pore.content.steps import Puzzle, WinnerStep
from pore.content.steps.winner import NOBODY
from pore.engine.cards import Card
from pore.engine.notation import parse_cards, write_trick
from pore.engine.trick import judge
from pore.storage.store import Record, Store, at_most

from ..progress.merging import Stamp, greatest, newest, stamp, stamped_by_place
from ..progress.puzzle_log import KeptPuzzle
from .beliefs import RANKING_BELIEFS
from .misconceptions import BELIEFS, mistake_from, single_cards

if TYPE_CHECKING:
    from .model import LearnerEstimate

BELIEF = "belief/"
ANSWERS_KEY = "answers"
RIGHT_TO_MEND = 4  # in a row, on different puzzles that the belief would get wrong
RIGHT_TO_KEEP = 2
DAYS_TO_RECHECK = 3
MOST_ANSWERS = 60
MOST_EVIDENCE = 3
_DRIFT = 0.01
# Practice looks again after every miss, so it must be surer than the check-up, which looks once.
_SURE = 0.9

Status = Literal["suspected", "open", "mended", "kept"]


class Judged(Record):
    """Holds a learner's answer to a trick of single cards."""

    trick: str = Field(max_length=LONGEST_VALUE)
    picked: int | None = Field(None, ge=0, le=3)

    @field_validator("trick")
    @classmethod
    def _is_a_trick(cls, trick: str) -> str:
        cards = write_trick(parse_cards(trick))
        return str(judge(cards))

    @property
    def answer(self) -> tuple[tuple[Card, ...], int | None]:
        return parse_cards(self.trick), self.picked

    @property
    def puzzle(self) -> WinnerStep:
        return WinnerStep.model_validate({"id": self.trick.replace(" ", "-"), "trick": self.trick})

    @property
    def choice(self) -> str:
        return NOBODY if self.picked is None else str(self.picked)


class StampedAnswer(Judged):
    at: Stamp

    @property
    def judged(self) -> Judged:
        return Judged.model_construct(trick=self.trick, picked=self.picked)


class RecentAnswers(Record):
    answers: tuple[StampedAnswer, ...] = at_most(MOST_ANSWERS)

    _stamped = field_validator("answers", mode="before")(stamped_by_place)

    def merged(self, other: Self) -> "RecentAnswers":
        """An unstamped answer has a different place in each file, and must still count once."""
        both = self.answers + other.answers
        return RecentAnswers(
            answers=newest(both, lambda a: a.at, lambda a: (a.judged, max(a.at, 0)), MOST_ANSWERS)
        )


class Evidence(KeptPuzzle):
    answer: str

    @classmethod
    def from_judged(cls, judged: Judged) -> Self:
        return cls(link=f"trick={judged.trick}", answer=judged.choice)


class Finding(Record):
    status: Status
    since: date
    evidence: tuple[Evidence, ...] = at_most(MOST_EVIDENCE)
    run: int = 0  # right answers in a row, toward the next status
    counted: tuple[int, ...] = at_most(RIGHT_TO_MEND)  # checksums of the run's puzzles' links
    told: bool = False
    at: Stamp = 0  # when `status` or `run` last changed

    def is_due(self, today: date) -> bool:
        return self.status == "mended" and (today - self.since).days >= DAYS_TO_RECHECK

    def has_counted(self, link: str) -> bool:
        return crc32(link.encode()) in self.counted

    def after_right(self, link: str) -> Self:
        counted = (*self.counted, crc32(link.encode()))[-RIGHT_TO_MEND:]
        return self.model_copy(update={"run": self.run + 1, "counted": counted})

    def restarted(self) -> Self:
        return self.model_copy(update={"run": 0, "counted": ()})

    def merged(self, other: Self) -> Self:
        """Keeps the later of two findings, but a mere suspicion never replaces a named belief.

        Without timestamps, the one in the further state counts as later.
        """
        return greatest(
            self,
            other,
            key=lambda f: (
                f.status != "suspected",
                f.since,
                f.at,
                get_args(Status).index(f.status),
                f.run,
                f.told,
            ),
        )


@lru_cache(maxsize=4096)
def _follows_from(belief: str, answer: Judged) -> bool:
    return mistake_from(belief, answer.puzzle) == answer.choice


@dataclass(frozen=True)
class Findings:
    store: Store
    now: datetime

    @property
    def today(self) -> date:
        return self.now.date()

    def of(self, belief: str) -> Finding | None:
        return self.store.read(BELIEF + belief, Finding)

    @property
    def named(self) -> dict[str, Finding]:
        found = {belief: self.of(belief) for belief in BELIEFS}
        return {b: each for b, each in found.items() if each and each.status != "suspected"}

    @property
    def open(self) -> list[str]:
        return [belief for belief, finding in self.named.items() if finding.status == "open"]

    @property
    def due(self) -> list[str]:
        return [belief for belief, finding in self.named.items() if finding.is_due(self.today)]

    @property
    def answers(self) -> tuple[Judged, ...]:
        """Gives the recent answers without the old mistakes of a mended belief.

        Those would soon have the belief named again.
        """
        mended = [(b, each.at) for b, each in self.named.items() if each.status != "open"]
        return tuple(
            each.judged
            for each in self._recent
            if not any(each.at <= at and _follows_from(b, each.judged) for b, at in mended)
        )

    @property
    def _recent(self) -> tuple[StampedAnswer, ...]:
        return (self.store.read(ANSWERS_KEY, RecentAnswers) or RecentAnswers()).answers

    def estimate(self) -> "LearnerEstimate":
        from .model import LearnerEstimate  # The first page opens sooner without NumPy.

        return LearnerEstimate.after((each.answer for each in self.answers), _DRIFT)

    def name(self, belief: str, evidence: list[Evidence], *, told: bool = False) -> None:
        latest = tuple(evidence[-MOST_EVIDENCE:])
        self._put(belief, Finding(status="open", since=self.today, evidence=latest, told=told))

    def mend(self, belief: str) -> None:
        if (finding := self.of(belief)) and finding.status == "open":
            self._advance(belief, finding, "mended")

    def mark_told(self, belief: str) -> None:
        if finding := self.of(belief):
            self.store.write(BELIEF + belief, finding.model_copy(update={"told": True}))

    def remember(self, puzzle: Puzzle, choice: str) -> None:
        if cards := single_cards(puzzle):
            picked = None if choice == NOBODY else int(choice)
            new = StampedAnswer(trick=write_trick(cards), picked=picked, at=self._stamp())
            answers = (*self._recent, new)[-MOST_ANSWERS:]
            self.store.write(ANSWERS_KEY, RecentAnswers(answers=answers))

    def learn_from(self, puzzle: Puzzle, evidence: Evidence) -> None:
        """Updates the findings with a first answer."""
        self.remember(puzzle, evidence.answer)
        is_right = evidence.answer in puzzle.solutions(())
        for belief in BELIEFS:
            finding = self.of(belief)
            if (finding or not is_right) and (mistake := mistake_from(belief, puzzle)):
                sign = evidence if evidence.answer == mistake else None
                if finding and finding.status in ("open", "mended"):
                    self._follow_up(
                        belief, finding, evidence, is_right=is_right, is_sign=bool(sign)
                    )
                elif belief not in RANKING_BELIEFS:
                    self._count_signs(belief, finding, sign, len(puzzle.choices(())))
        if not is_right and single_cards(puzzle):
            self._name_the_likely()

    def _name_the_likely(self) -> None:
        estimate = self.estimate()
        for belief, chance in estimate.beliefs.items():
            if chance > _SURE and belief not in self.open:
                signs = [a for a in self.answers if estimate.explained_by(belief, a.answer)]
                if len(set(signs)) > 1:
                    self.name(belief, list(map(Evidence.from_judged, dict.fromkeys(signs))))

    def _count_signs(
        self, belief: str, finding: Finding | None, sign: Evidence | None, choices: int
    ) -> None:
        """Names a belief that is not about the ranking after a run of the mistake that it
        causes.
        """
        earlier = finding.evidence if finding and finding.status == "suspected" else ()
        signs = list(dict.fromkeys([*earlier, sign])) if sign else []
        if len(signs) >= (3 if choices == 2 else 2) and self.estimate().guessing < 0.5:
            self.name(belief, signs)
        elif signs:
            latest = tuple(signs[-MOST_EVIDENCE:])
            self._put(belief, Finding(status="suspected", since=self.today, evidence=latest))
        elif earlier:
            self.store.remove(BELIEF + belief)

    def _follow_up(
        self, belief: str, finding: Finding, answer: Evidence, *, is_right: bool, is_sign: bool
    ) -> None:
        # The same puzzle again shows only that its answer is remembered.
        if is_right and finding.has_counted(answer.link):
            return
        after = finding.after_right(answer.link) if is_right else finding.restarted()
        if finding.status == "mended" and is_sign:
            self.name(belief, [*finding.evidence, answer])
        elif finding.status == "open" and after.run >= RIGHT_TO_MEND:
            self._advance(belief, finding, "mended")
        elif finding.is_due(self.today) and after.run >= RIGHT_TO_KEEP:
            self._advance(belief, finding, "kept")
        elif finding.status == "open" or finding.is_due(self.today):
            self._put(belief, after)

    def _advance(self, belief: str, finding: Finding, status: str) -> None:
        changes = {"status": status, "since": self.today}
        self._put(belief, finding.restarted().model_copy(update=changes))

    def _put(self, belief: str, finding: Finding) -> None:
        at = self._stamp(before.at if (before := self.of(belief)) else 0)
        self.store.write(BELIEF + belief, finding.model_copy(update={"at": at}))

    def _stamp(self, *earlier: int) -> int:
        return stamp(self.now, *earlier, *(each.at for each in self._recent))
