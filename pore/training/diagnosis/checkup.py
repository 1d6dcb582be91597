"""A few tricks, each chosen for what its answer will reveal.

A false belief is often partial, so the check-up asks a plain case of every rule of the ranking.
After a miss it asks the trick whose answer is hardest to foresee. It names a belief that is more
likely than not, and says that the ranking is known only after every plain case with no miss.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from pore.engine.errors import PoreError
from pore.engine.notation import write_trick

from .beliefs import MOST_TRICKS
from .model import Answer, Cards, LearnerEstimate, winner_if
from .plain_cases import FIRST_CASE, plain_tricks

_FEWEST_TRICKS = 8  # only someone who is plainly guessing is let off this early
_SURELY_GUESSING = 0.99
_LIKELY = 0.5


@dataclass(frozen=True)
class Checkup:
    """A check-up never changes, so `answer` gives a new one. It uses the default rules."""

    seed: int = 0
    answers: tuple[Answer, ...] = ()

    @property
    def trick(self) -> str | None:
        """Gives the trick to judge next, in notation, or None when the check-up is over."""
        return write_trick(self._cards) if self._cards else None

    def answer(self, index: int | None) -> "Checkup":
        """Records an answer, which is the winning card's index from 0, or None for "nobody"."""
        if not self._cards:
            raise PoreError("checkup-over")
        if index is not None and (isinstance(index, bool) or index not in range(len(self._cards))):
            raise PoreError(
                "not-an-answer", value=index, trick=self.trick, most=len(self._cards) - 1
            )
        picked = None if index is None else int(index)
        return replace(self, answers=(*self.answers, (self._cards, picked)))

    @property
    def misconceptions(self) -> list[str]:
        """Gives the ids of the false beliefs found so far, with the likeliest first."""
        likely = (belief for belief, chance in self._estimate.beliefs.items() if chance > _LIKELY)
        return [belief for belief in likely if self.evidence(belief)]

    @property
    def is_guessing(self) -> bool:
        """Tells whether the answers follow no pattern, so that the first lesson should be next."""
        return self._estimate.guessing > _LIKELY

    @property
    def knows_ranking(self) -> bool:
        """Tells whether every answer is right, and each rule was met in its plainest case."""
        return self._is_flawless and not self._cases_left

    def clears(self, belief: str) -> bool:
        """Tells whether the belief was tested, and every such trick was answered right."""
        tests = [a for a in self.answers if winner_if((belief,), a[0]) != winner_if((), a[0])]
        is_ruled_out = not self.is_guessing and belief not in self.misconceptions
        return is_ruled_out and bool(tests) and all(map(_is_right, tests))

    def evidence(self, belief: str) -> list[Answer]:
        """Gives the wrong answers that the belief accounts for."""
        return [each for each in self.answers if self._estimate.explained_by(belief, each)]

    @property
    def _is_flawless(self) -> bool:
        return all(map(_is_right, self.answers))

    @property
    def _cases_left(self) -> set[str]:
        cases = plain_tricks()
        return set(cases.values()) - {cases[cards] for cards, _ in self.answers if cards in cases}

    @cached_property
    def _estimate(self) -> LearnerEstimate:
        return LearnerEstimate.after(self.answers)

    @cached_property
    def _cards(self) -> Cards:
        count = len(self.answers)
        is_plain = count >= _FEWEST_TRICKS and self._estimate.guessing > _SURELY_GUESSING
        if count >= MOST_TRICKS or is_plain:
            return ()
        chance = Random(f"checkup {self.seed} {count}")
        estimate, asked = self._estimate, {cards for cards, _ in self.answers}
        if not self._is_flawless:
            return estimate.most_revealing_plain(chance, lambda cards: cards not in asked)
        # The first case would otherwise come last, and be crowded out by a slip.
        if left := self._cases_left if self.answers else {FIRST_CASE}:
            return estimate.most_revealing_plain(chance, lambda c: plain_tricks().get(c) in left)
        return estimate.most_revealing(chance, asked)


def _is_right(answer: Answer) -> bool:
    cards, picked = answer
    return picked == winner_if((), cards)
