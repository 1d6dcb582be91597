"""The description of a relative. The ten differ only in their data and their `Variant`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from pore.content.fields import HouseRules
from pore.engine.calls import parse_move
from pore.engine.cards import Suit
from pore.engine.errors import IllegalMoveError
from pore.engine.plays import Play
from pore.engine.position import Position
from pore.family.game import RelativeGame
from pore.family.judge import Obstacle, Outcome, Verdict, judge_relative
from pore.family.rankings import Chosen, Rung, rankings
from pore.family.variants import VARIANTS
from pore.language import relatives
from pore.language.words import Words

from ..record_error import RecordError, quoted
from . import relative_notation
from .description import (
    USUAL_CHOSEN,
    Description,
    Ladder,
    SetupChoice,
    ToldVerdict,
    WayIn,
    Wishes,
    named_choice,
)
from .relative_rules import RelativeRules

_USUAL_OTHER = Suit.CLUBS  # Rankings are shown with this as the suit that is not chosen.


class RelativeDescription(Description[RelativeRules]):
    notation = relative_notation
    levels = ("beginner", "steady")
    has_coach = has_positions = has_house_rules = False
    needs_introduction = True

    def __init__(self, game: str) -> None:
        self.id, self._tables = game, VARIANTS[game].tables

    def rules(self, wishes: Wishes) -> RelativeRules:
        return RelativeRules.of(self.id, wishes.players, single_deal=wishes.length == "deal")

    def choices(self, words: Words, wishes: Wishes) -> list[SetupChoice]:
        rules = self.rules(wishes)
        tables = {str(seats): words.count(seats, "player") for seats in sorted(self._tables)}
        length = "deal" if rules.single_deal else "full"
        return [
            SetupChoice("players", words("setup.table.label"), tables, str(rules.seats)),
            named_choice(words, "length", ("deal", "full"), length),
            named_choice(words, "bot", self.levels, self.level(wishes.bot)),
        ]

    def shared(self, rules: RelativeRules) -> RelativeRules:
        """A secret choice is put to everyone, so that waiting for it gives nothing away."""
        return replace(rules, asks_everyone=True)

    def listed_as(self, rules: RelativeRules) -> str:
        return self.id

    def start(self, rules: RelativeRules, seed: int, position: Position | None) -> RelativeGame:
        return rules.start(seed)

    def replayed(self, game: RelativeGame, move: str) -> RelativeGame:
        return game.replay(move)

    def refusal(
        self, game: RelativeGame, move: str, number: int, error: IllegalMoveError
    ) -> RecordError:
        text, legal = quoted(str(parse_move(move))), ", ".join(map(str, game.legal_moves()))
        return RecordError("not-on-offer", move=number, text=text, moves=legal)

    def standing(self, game: RelativeGame) -> tuple[int, ...]:
        return game.points

    def ways_in(self) -> list[WayIn]:
        return [
            WayIn("play", "table", {"relative": self.id}),
            WayIn("watch", "table", {"relative": self.id, "watch": "1"}),
            WayIn("learn", "learn", {"lesson": f"family-{self.id}"}),
        ]

    def ladders(self, words: Words) -> list[Ladder]:
        ranking = rankings()[self.id]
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
            for key, led in (("chosen-led", first), ("other-led", _USUAL_OTHER))
        ]

    def further_rules(self, words: Words) -> list[str]:
        return list(relatives.tell_specialities(words, rankings()[self.id]))

    def caveats(self, words: Words) -> list[str]:
        return [relatives.tell_caveat(words, caveat) for caveat in rankings()[self.id].caveats]

    def verdict(
        self, words: Words, plays: Sequence[Play], chosen: Chosen, house: HouseRules
    ) -> ToldVerdict:
        plays = [Play(play.cards) for play in plays]  # Barks and house rules are Pore's alone.
        try:
            verdict = judge_relative(self.id, plays, chosen)
        except IllegalMoveError as error:
            return told_refusal(words, self.id, words(f"lab.no-set.{error.code}", **error.values))
        told = told_verdict(words, verdict)
        if verdict.obstacle is Obstacle.TOO_MANY_CARDS:
            # A game for three can still say who wins among the first three cards.
            winner = judge_relative(self.id, plays[: max(self._tables)], chosen).winner
            if winner is not None:
                with_fewer = relatives.plain(words)("lab.fewer", card=plays[winner])
                return replace(told, reason=f"{told.reason} {with_fewer}")
        if rankings()[self.id].must_beat:
            idle = (step.play for step in verdict.steps if not step.takes_over)
            return replace(told, passes=tuple(idle))
        return told


def told_verdict(words: Words, verdict: Verdict) -> ToldVerdict:
    trick = verdict.trick
    return ToldVerdict(
        verdict.game,
        verdict.outcome,
        None if verdict.winner is None else verdict.plays[verdict.winner],
        relatives.tell_outcome(words, verdict),
        relatives.tell_reason(words, verdict),
        [relatives.tell_step(words, trick, n) for n in range(len(trick.steps))] if trick else [],
        [
            (words(f"family.caveat.{caveat.kind}"), relatives.tell_caveat(words, caveat))
            for caveat in verdict.caveats
        ],
        culprits=verdict.culprits,
    )


def told_refusal(words: Words, game: str, reason: str) -> ToldVerdict:
    summary = relatives.tell_outcome(words, Verdict(game, (), Outcome.UNPLAYABLE))
    return ToldVerdict(game, Outcome.UNPLAYABLE, None, summary, reason, turns=(), caveats=())


def _with_runs_together(rungs: Iterable[Rung]) -> tuple[Rung, ...]:
    """Joins each run of a plain suit into one rung, which takes less room as a fan."""
    found: list[Rung] = []
    for suit, run in groupby(rungs, key=lambda rung: rung.cards[0].suit):
        if suit in USUAL_CHOSEN:
            found += run
        else:
            found.append(Rung(tuple(card for rung in run for card in rung.cards)))
    return tuple(found)
