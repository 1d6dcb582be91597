"""A game's ranking as cards, and the rules that go with it."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from pore.engine.ranking import TRICK_CARDS, TRUMPS
from pore.engine.rulebook import Rule
from pore.family.judge import PORE
from pore.family.rankings import Rung, rankings
from pore.language import relatives
from pore.language.words import Words
from pore.screens.kit.blocks import Block, Text, group

from .parts import USUAL_CHOSEN, USUAL_OTHER

_FANNED, _STEP = 0.36, 0.3  # in card widths, as in styles/8-family.css


class Ladder(NamedTuple):
    rungs: tuple[Rung, ...]
    caption: str = ""  # when it applies

    @property
    def width(self) -> float:
        return sum(1 + _STEP + _FANNED * (len(rung.cards) - 1) for rung in self.rungs)


def judged_games() -> tuple[str, ...]:
    return (PORE, *rankings())


def ladders(words: Words, game: str) -> list[Ladder]:
    if game == PORE:
        by_rank = groupby(TRICK_CARDS, key=lambda card: card.rank)
        lower = (Rung(tuple(cards), rank=rank) for rank, cards in by_rank)
        return [Ladder((*(Rung((card,)) for card in TRUMPS), *lower))]
    ranking = rankings()[game]
    first, second = USUAL_CHOSEN
    if not ranking.chosen_suits:
        return [Ladder(ranking.rungs())]
    if ranking.chosen_suits > 1:
        caption = words("family.rankings.two-chosen", chosen=first.symbol, other=second.symbol)
        return [Ladder(ranking.rungs(USUAL_CHOSEN), caption)]
    return [
        Ladder(
            _with_runs_together(ranking.rungs((first,), led)),
            words(f"family.rankings.{key}", chosen=first.symbol, led=led.symbol),
        )
        for key, led in (("chosen-led", first), ("other-led", USUAL_OTHER))
    ]


def further_rules(words: Words, game: str) -> list[Block]:
    """What the order does not show, and then which parts are not from the sources."""
    if game == PORE:
        pores = (Rule.VOID_TRICK, Rule.SEVEN_LED, Rule.SEVEN_NOT_LED)
        return [group("kin-list", (Text(words(f"rule.{rule}.text")) for rule in pores))]
    ranking = rankings()[game]
    caveats = (Text(relatives.tell_caveat(words, each), "kin-caveat") for each in ranking.caveats)
    return [group("kin-list", map(Text, relatives.tell_specialities(words, ranking))), *caveats]


def _with_runs_together(rungs: Iterable[Rung]) -> tuple[Rung, ...]:
    """Plain cards that follow each other in their natural order take less room as one fan."""
    found: list[Rung] = []
    for suit, run in groupby(rungs, key=lambda rung: rung.cards[0].suit):
        if suit in USUAL_CHOSEN:
            found += run
        else:
            found.append(Rung(tuple(card for rung in run for card in rung.cards)))
    return tuple(found)
