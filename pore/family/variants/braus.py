"""Bräus of Gotland: beat the card or pass, and every seven is a trick by itself."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from pore.engine.calls import PASS, Call
from pore.engine.cards import Card
from pore.engine.notation import parse_card
from pore.engine.plays import Play
from pore.engine.ranking import SEVENS

from ..events import Noted, TrickTaken
from ..state import Ask, State
from ..tricks import NO_CARDS
from ..variant import S, Variant

OUTCOME_CARD = parse_card("KC")


def _next_seven(game: State) -> Card | None:
    return next((card for card in SEVENS if card in game.hands[game.leader]), None)


class Braus(Variant):
    id = "braus"
    tables = (4, 6)
    packet = 1
    tricks_to_win = 6
    target, unit = 6, "stroke"

    @cached_property
    def playable(self) -> frozenset[Card]:
        return frozenset(card for rung in self.ranking.rungs() for card in rung.cards)

    def refusal(self, game: State, play: Play) -> str | None:
        [card], trick = play.cards, game.trick
        if card not in self.playable and card not in SEVENS:
            return "outcome-card" if card == OUTCOME_CARD else "never-played"
        if not trick.steps:
            return "sevens-first" if _next_seven(game) not in (None, card) else None
        if card in SEVENS:
            return "seven-on-lead"
        return None if trick.step(play).takes_over else "must-beat"

    def calls(self, game: State) -> Iterable[Call]:
        can_play = not all(self.refusal(game, play) for play in self.plays(game))
        return [] if can_play else [PASS]

    def is_automatic(self, game: State) -> bool:
        return any(self.calls(game)) or (not game.trick.steps and _next_seven(game) is not None)

    def answer(self, game: S, seat: int, call: Call, ask: Ask | None) -> S:
        if game.trick.steps:
            contest, [head] = game.trick.contest, game.trick.steps[game.trick.head].counts_as
            higher = (card for card in self.playable if contest.duel(card, head)[0])
            return super().lay(game.lacking(seat, higher), NO_CARDS)
        game, left = game.lacking(seat, (*self.playable, *SEVENS)), game.order[1]
        return game.noting(Noted("lead-passed", seat, other=left)).led_by(left)

    def lay(self, game: S, play: Play) -> S:
        if play.cards[0] in SEVENS:
            game = replace(game, order=game.order[:1], trick=replace(game.trick, size=1))
        elif not game.trick.steps:
            game = game.lacking(game.leader, SEVENS)
        return super().lay(game, play)

    def after_trick(self, game: S, taken: TrickTaken) -> S:
        is_spent = self.playable.issubset(game.gone) and _next_seven(game) is None
        if max(game.tricks) >= self.tricks_to_win or not is_spent:
            return super().after_trick(game, taken)
        holder = game.holder_of(OUTCOME_CARD) or 0
        if game.tricks[side := game.side_of(holder)] < self.tricks_to_win - 1:
            return self.end_deal(game.noting(Noted("undecided")), same_dealer=True)
        game = game.noting(Noted("outcome-card", holder, (OUTCOME_CARD,)))
        return self.end_deal(self.earn(game, side, 1, "outcome-card"))
