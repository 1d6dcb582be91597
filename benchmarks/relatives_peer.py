"""OpenSpiel's ISMCTS in Karnöffel and Alkort, once the calls before the play are made.

It searches a bare copy of the deal, as the engine's immutable games would slow it several times.
"""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from pore import Play
from pore.family.duels import contest_of
from pore.family.rankings import Chosen, rankings
from pore.family.view import RelativeView

from .peer import EXPLORATION, SIMULATIONS, spiel_for

SEATS = 4
_SPIEL = spiel_for(SEATS, actions=48)


class BareRules(NamedTuple):
    """As the engine's judge gives them. A card is its place in the pack."""

    beaters: list[list[set[int]]]  # by lead and head
    sevens: set[int]  # may not open the deal
    scores_runs: bool


@cache
def bare_rules(game: str, chosen: Chosen) -> BareRules:
    ranking = rankings()[game]
    pack = ranking.pack.in_order
    beaters = [
        [
            {n for n, card in enumerate(pack) if contest.duel(card, head)[0]}
            if head == contest.lead or head in contest.places or not chosen
            else set()
            for head in pack
        ]
        for contest in (contest_of(game, lead, chosen) for lead in pack)
    ]
    sevens = {n for n, card in enumerate(pack) if ranking.is_special_seven(card, chosen)}
    return BareRules(beaters, sevens, scores_runs=game == "alkort")


class BareDeal(pyspiel.State):
    """An action is a card. `margin` is side 0's points less side 1's, once the deal is over."""

    def __init__(self, view: RelativeView, hands: list[list[int]]) -> None:
        super().__init__(_SPIEL)
        self.view, self.rules, self.hands = view, bare_rules(view.game, view.chosen), hands
        self.played = [view.trick.ranking.pack.in_order.index(card) for card in view.trick.cards]
        self.seat, self.tricks, self.margin = view.seat, list(view.tricks), 0
        self.head, self.winner = view.trick.head, view.order[view.trick.head]

    def clone(self) -> "BareDeal":
        copy = BareDeal(self.view, [hand.copy() for hand in self.hands])
        copy.played, copy.tricks = self.played.copy(), self.tricks.copy()
        copy.seat, copy.margin, copy.head, copy.winner = (
            self.seat,
            self.margin,
            self.head,
            self.winner,
        )
        return copy

    def current_player(self) -> int:
        return pyspiel.PlayerId.TERMINAL if self.margin else self.seat

    def is_terminal(self) -> bool:
        return self.margin != 0

    def is_chance_node(self) -> bool:
        return False

    def returns(self) -> list[int]:
        return [self.margin, -self.margin] * 2

    def information_state_string(self) -> str:
        return f"{sorted(self.hands[self.seat])} {self.played}"

    def legal_actions(self, _player: int | None = None) -> list[int]:
        barred = () if self.played or any(self.tricks) else self.rules.sevens
        return [card for card in self.hands[self.seat] if card not in barred]

    def apply_action(self, card: int) -> None:
        played, turn = self.played, len(self.played) % SEATS
        if not turn or card in self.rules.beaters[played[-turn]][played[self.head]]:
            self.head, self.winner = len(played), self.seat
        self.hands[self.seat].remove(card)
        played.append(card)
        self.seat = (self.seat + 1) % SEATS
        if turn == SEATS - 1:
            self.seat = self.winner
            self.tricks[self.winner % 2] += 1
            self._score()

    def _score(self) -> None:
        if (most := max(self.tricks)) < self.view.tricks_to_win:
            return
        side, points = self.tricks.index(most), 1
        if self.rules.scores_runs:
            is_running = not min(self.tricks)
            if is_running and self.hands[0]:
                return
            if is_running or self.winner % 2 != side:
                points = most
        self.margin = -points if side else points


class RelativesPeer:
    def __init__(self, seed: int = 0) -> None:
        self._chance = Random(seed)
        rollouts = RandomRolloutEvaluator(random_state=self._chance)  # NumPy's choice is slower
        self._search = ISMCTSBot(
            _SPIEL, rollouts, EXPLORATION, SIMULATIONS, random_state=np.random.RandomState(seed)
        )

    def choose(self, view: RelativeView) -> Play:
        pack = view.trick.ranking.pack.in_order
        unseen = view.trick.ranking.pack.cards.difference(
            view.hand, view.gone, view.trick.cards, *view.known
        )
        loose = sorted(map(pack.index, unseen))
        known = [list(map(pack.index, cards)) for cards in view.known]
        known[view.seat] = list(map(pack.index, view.hand))
        missing = [size - len(cards) for size, cards in zip(view.hand_sizes, known, strict=True)]

        def imagine(*_: object) -> BareDeal:
            drawn = self._chance.sample(loose, sum(missing))
            hands = [
                k + [drawn.pop() for _ in range(n)] for k, n in zip(known, missing, strict=True)
            ]
            return BareDeal(view, hands)

        self._search.set_resampler(imagine)
        return Play((pack[self._search.step(imagine())],))
