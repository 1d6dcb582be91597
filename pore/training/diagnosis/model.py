"""Bayes' rule over kinds of learner: no false belief, one, two, or guessing."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from random import Random

import numpy as np
from numpy.typing import NDArray

from pore.engine import ranking
from pore.engine.cards import Card

from .beliefs import RANKING_BELIEFS
from .believed_verdicts import VOID, Outlooks
from .plain_cases import duel_tricks, plain_tricks

Cards = tuple[Card, ...]
Answer = tuple[Cards, int | None]  # a trick of single cards, and the index that was picked
Floats = NDArray[np.float64]
Gives = NDArray[np.float32]  # by trick, answer and kind of learner: 1 if they give that answer

SLIP = 0.1  # how often an answer is not the one that the learner's beliefs give
_ANSWERS = VOID + 1
_OUTLOOKS = [(), *combinations(RANKING_BELIEFS, 1), *combinations(RANKING_BELIEFS, 2)]
_HOLDS = np.array([[belief in outlook for outlook in _OUTLOOKS] for belief in RANKING_BELIEFS])
# The outlooks are followed by learners who always tap one place, and by one who taps at random.
_GUESSERS = slice(len(_OUTLOOKS), None)
_SHARES = {0: 0.25, 1: 0.45, 2: 0.15}  # of learners, by how many false beliefs they hold
_SIZES = [len(outlook) for outlook in _OUTLOOKS]
_PRIOR = np.array([_SHARES[n] / _SIZES.count(n) for n in _SIZES] + [0.004] * _ANSWERS + [0.13])

_CANDIDATES = {2: 500, 3: 900, 4: 2500}  # by the length of the trick
_LOOK_ALIKES = (ranking.FELLER, ranking.SPADE_KING, *ranking.TRUMPS)


@dataclass(frozen=True)
class LearnerEstimate:
    """Holds how likely each kind of learner is."""

    chances: Floats

    @classmethod
    def after(cls, answers: Iterable[Answer], drift: float = 0) -> "LearnerEstimate":
        """Estimates from `answers`. `drift` is the chance that the learner changes between two."""
        chances = _PRIOR
        for cards, picked in answers:
            chances = ((1 - drift) * chances + drift * _PRIOR) * _likelihood(cards, picked)
            chances = chances / chances.sum()
        return cls(chances)

    @property
    def guessing(self) -> float:
        return float(self.chances[_GUESSERS].sum())

    @property
    def beliefs(self) -> dict[str, float]:
        """Gives the chance that each belief is held, with the likeliest first."""
        held = (_HOLDS * self.chances[: len(_OUTLOOKS)]).sum(axis=1).tolist()
        return dict(sorted(zip(RANKING_BELIEFS, held, strict=True), key=lambda pair: -pair[1]))

    def explained_by(self, belief: str, answer: Answer) -> bool:
        """Tells whether the belief causes this mistake, given the likeliest outlook that has it."""
        holders = _HOLDS[list(RANKING_BELIEFS).index(belief)]
        outlook = _OUTLOOKS[int((holders * self.chances[: len(_OUTLOOKS)]).argmax())]
        (cards, picked), others = answer, tuple(each for each in outlook if each != belief)
        without = (winner_if((), cards), winner_if(others, cards))
        return picked == winner_if(outlook, cards) and picked not in without

    def most_revealing(self, chance: Random, asked: Collection[Cards] = (), size: int = 4) -> Cards:
        """Gives the trick whose answer is hardest to foresee, and so tells the most."""
        return self._most_revealing_of(*candidates(size), chance, lambda cards: cards not in asked)

    def most_revealing_plain(self, chance: Random, is_wanted: Callable[[Cards], bool]) -> Cards:
        """Gives the most revealing trick among those in which few cards matter."""
        return self._most_revealing_of(*_plain_candidates(), chance, is_wanted)

    def _most_revealing_of(
        self, tricks: list[Cards], gives: Gives, chance: Random, is_wanted: Callable[[Cards], bool]
    ) -> Cards:
        size = len(tricks[0])
        foreseen = np.einsum("tah,h->ta", gives, self.chances[:-1].astype(np.float32))
        wrong = SLIP / size
        spread = wrong + (1 - SLIP - wrong) * foreseen + self.chances[-1] * (1 / (size + 1) - wrong)
        information = -(spread * np.log(spread)).sum(axis=1)
        best = (tricks[int(index)] for index in np.argsort(-information, kind="stable"))
        fresh = filter(is_wanted, best)
        # Any of the best few will do, so that a second check-up is not the first one again.
        return [next(fresh) for _ in range(8)][int(chance.random() * 8)]


def winner_if(beliefs: tuple[str, ...], cards: Cards) -> int | None:
    """Tells who wins for someone with up to two false beliefs, given in their listed order."""
    answer = int(_answers(cards)[_OUTLOOKS.index(beliefs)])
    return None if answer == VOID else answer


@cache
def telling_tricks(belief: str, size: int) -> list[Cards]:
    """Gives tricks that someone with this belief gets wrong."""
    tricks, gives = candidates(size)
    differs = (gives[:, :, 0] != gives[:, :, _OUTLOOKS.index((belief,))]).any(axis=1)
    return [tricks[index] for index in np.flatnonzero(differs)]


@cache
def candidates(size: int) -> tuple[list[Cards], Gives]:
    """Gives a fixed pool of tricks, and which kind of learner gives which answer to each."""
    chance = Random(f"candidates {size}")
    tricks = list(dict.fromkeys(_some_trick(chance, size) for _ in range(_CANDIDATES[size])))
    return tricks, _gives(tricks)


@cache
def _plain_candidates() -> tuple[list[Cards], Gives]:
    tricks = list(dict.fromkeys([*plain_tricks(), *duel_tricks()]))
    return tricks, _gives(tricks)


def _gives(tricks: Sequence[Cards]) -> Gives:
    same_place = np.repeat(np.arange(_ANSWERS)[:, None], len(tricks), axis=1)
    answers = np.vstack([_outlooks().winners(tricks), same_place]).T
    options = np.array([*range(len(tricks[0])), VOID])
    gives: Gives = (answers[:, None, :] == options[:, None]).astype(np.float32)
    return gives


def _some_trick(chance: Random, size: int) -> Cards:
    """Draws a trick that favours sevens, kings and trumps, which are what people get wrong."""
    pack = [*ranking.PACK, *ranking.SEVENS, *_LOOK_ALIKES]
    cards = [ranking.SEVENS[int(chance.random() * 4)]] if chance.random() < 0.2 else []
    while len(cards) < size:
        if (card := pack[int(chance.random() * len(pack))]) not in cards:
            cards.append(card)
    sevens = [index for index, card in enumerate(cards) if card in ranking.SEVENS]
    # Those who let any seven count would not agree on whether an earlier K♣ fells it.
    if sevens and ranking.FELLER in cards[: sevens[0]]:
        return _some_trick(chance, size)
    return tuple(cards)


@cache
def _outlooks() -> Outlooks:
    return Outlooks(_OUTLOOKS)


@lru_cache(maxsize=8192)
def _answers(cards: Cards) -> NDArray[np.int8]:
    return np.append(_outlooks().winners([cards])[:, 0], np.arange(_ANSWERS, dtype=np.int8))


def _likelihood(cards: Cards, picked: int | None) -> Floats:
    agrees = _answers(cards) == (VOID if picked is None else picked)
    return np.append(np.where(agrees, 1 - SLIP, SLIP / len(cards)), 1 / (len(cards) + 1))
