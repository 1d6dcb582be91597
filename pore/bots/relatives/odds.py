"""What a seat can work out from its view: what its cards are worth, and who may take the trick."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from math import comb, prod

from pore.engine.cards import Card
from pore.engine.plays import Play
from pore.family.duels import contest_of
from pore.family.rankings import Chosen
from pore.family.tricks import RelativeTrick
from pore.family.view import RelativeView

# These were tuned by playing one setting against another.
PER_THREAT = 0.7  # what is left of a card's worth as a lead, for each card out that beats it
NEEDS_THE_LEAD = 0.8
AS_AN_ANSWER = 3  # the power to which the share of leads that a card beats is raised
WILLING = 0.7  # how often one who can take a trick from the other side does
RETAKES = 0.45  # how often a partner still to play wins back a trick


@lru_cache(maxsize=16384)
def _beaters(game: str, chosen: Chosen, lead: Card, head: Card) -> frozenset[Card]:
    contest = contest_of(game, lead, chosen)
    pack = contest.ranking.pack.cards
    if head == lead and lead in contest.ranking.joker:
        return pack - {head}
    return frozenset(card for card in pack if card != head and contest.duel(card, head)[0])


class Odds:
    def __init__(self, view: RelativeView) -> None:
        self.view, self.side = view, view.side_of(view.seat)
        self._counts_as = dict(view.counts_as)
        self._worths: dict[Card, float] = {}

    @cached_property
    def out(self) -> frozenset[Card]:
        """Gives the cards that someone else may still play."""
        view = self.view
        return view.trick.ranking.pack.cards.difference(
            view.hand, view.gone, view.trick.cards, view.exposed
        )

    @cached_property
    def _unplaced(self) -> frozenset[Card]:
        return self.out.difference(*self.view.known)

    @cached_property
    def _hostile(self) -> frozenset[Card]:
        view = self.view
        return self.out.difference(*view.known[self.side :: view.sides])

    def after(self, play: Play) -> RelativeTrick:
        return self.view.trick.add(play, tuple([self._counts_as.get(c, c) for c in play.cards]))

    def threats(self, card: Card) -> int:
        """Counts the cards that an opponent may hold and that would beat `card` as a lead."""
        card = self._counts_as.get(card, card)
        return len(self._beaters_as_lead(card) & self._hostile)

    def worth(self, card: Card) -> float:
        """Estimates the chance that `card` takes some later trick."""
        if card not in self._worths:
            counted = self._counts_as.get(card, card)
            beaten = sum([counted in self._beaters_as_lead(lead) for lead in self._hostile])
            as_answer = (beaten / max(1, len(self._hostile))) ** AS_AN_ANSWER
            as_lead = NEEDS_THE_LEAD * PER_THREAT ** self.threats(card)
            self._worths[card] = max(as_answer, as_lead) + min(as_answer, as_lead) / 5
        return self._worths[card]

    def price(self, cards: Iterable[Card]) -> float:
        return sum(map(self.worth, cards))

    def edge(self) -> float:
        """Estimates by how many tricks this side will be ahead, going by this hand alone."""
        view = self.view
        usual = self.price(self.out) / max(1, len(self.out)) * len(view.hand)
        return 2 * view.tricks[self.side] - sum(view.tricks) + self.price(view.hand) - usual

    def fewest_threats(self, trick: RelativeTrick) -> int:
        """Counts the cards that threaten the safest card of the play that heads `trick`."""
        return min(len(beaters & self._hostile) for beaters in self._beaters_of_head(trick))

    def chance_to_take(self, trick: RelativeTrick) -> float:
        """Gives the chance that this side wins `trick`, to which this seat has played."""
        view, beaters = self.view, self._beaters_of_head(trick)
        stands, beaten_by_us = 1.0, 0.0
        later = view.order[len(trick.steps) :]
        for turn, seat in enumerate(later):
            can_beat = WILLING * prod(self.holds_one(seat, cards) for cards in beaters)
            if view.side_of(seat) == self.side:
                is_last = turn == len(later) - 1
                beaten_by_us = max(beaten_by_us, can_beat * (1 if is_last else RETAKES))
            else:
                stands *= 1 - can_beat
        if view.side_of(view.order[trick.head]) != self.side:
            return beaten_by_us
        return stands + (1 - stands) * beaten_by_us * RETAKES

    def holds_one(self, seat: int, cards: frozenset[Card]) -> float:
        view = self.view
        if not cards.isdisjoint(view.hand if seat == view.seat else view.known[seat]):
            return 1
        pool = len(self._unplaced)
        held = 0 if seat == view.seat else min(pool, view.hand_sizes[seat] - len(view.known[seat]))
        return 1 - comb(pool - len(cards & self._unplaced), held) / comb(pool, held)

    def _beaters_as_lead(self, card: Card) -> frozenset[Card]:
        return _beaters(self.view.game, self.view.chosen, card, card)

    def _beaters_of_head(self, trick: RelativeTrick) -> list[frozenset[Card]]:
        lead, head = trick.contest.lead, trick.steps[trick.head].counts_as
        return [_beaters(trick.game, trick.chosen, lead, card) for card in head]
