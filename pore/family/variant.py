"""The rules that the relatives share. Each module in variants/ states only its differences."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import combinations, count
from typing import ClassVar, NamedTuple, TypeVar

from pore.engine.calls import PASS, Call
from pore.engine.cards import Card
from pore.engine.events import Dealt, Drew, Played
from pore.engine.plays import Play
from pore.engine.protocol import Figure
from pore.engine.shuffling import shuffled

from .events import DealEnded, Noted, Scored, TrickTaken
from .rankings import Ranking, rankings
from .state import Ask, Offer, State, put
from .tricks import RelativeTrick

S = TypeVar("S", bound=State)


class Stake(NamedTuple):
    """Holds the points that a trick earns for the side that made one of its plays."""

    play: int
    points: int
    why: str


class Variant:
    id: ClassVar[str]
    tables: ClassVar[tuple[int, ...]] = (4,)  # numbers of players, the usual one first
    hand_size: ClassVar[int] = 9
    packet: ClassVar[int] = 3  # cards dealt at a time
    refills: ClassVar[bool] = False
    dealer_leads: ClassVar[bool] = False  # and is dealt to first
    tricks_to_win: ClassVar[int] = 5
    bars_first_seven: ClassVar[bool] = False
    pays_lone_sweep: ClassVar[bool] = False  # more if one player takes every trick of the side's
    target: ClassVar[int] = 0  # points that win the game, or else
    deals: ClassVar[int] = 0  # its length
    unit: ClassVar[str] = "point"
    counts_down: ClassVar[bool] = False  # the players count what they have left
    memo: ClassVar[object] = None  # at the start of a game

    @property
    def ranking(self) -> Ranking:
        return rankings()[self.id]

    # The methods below deal the cards.

    def deal(self, game: S) -> S:
        game = replace(game, deal_number=game.deal_number + 1)
        for attempt in count():
            pack = shuffled(self.ranking.pack.in_order, game.seed, game.deal_number, attempt)
            if (spoilt := self.misdeal(game, pack)) is None:
                break
            if (game := spoilt).score:
                break
        seats = game.clockwise_from(game.dealer if self.dealer_leads else game.forehand)
        dealt = min(len(pack), game.seats * self.hand_size)
        hands: list[tuple[Card, ...]] = [()] * game.seats
        for turn, start in enumerate(range(0, dealt, self.packet)):
            hands[seats[turn % game.seats]] += pack[start : start + self.packet]
        game = replace(
            game,
            order=seats,
            hands=tuple(hands),
            stock=pack[dealt:],
            exposed=(),
            gone=(),
            sightings=(),
            lacks=(),
            counts_as=(),
            taken=(0,) * game.seats,
            trick=RelativeTrick(self.id, self.trick_size(game.seats)),
        )
        return game if game.score else self.open_deal(game.noting(Dealt(game.dealer)))

    def trick_size(self, seats: int) -> int:
        return seats

    def misdeal(self, game: S, pack: tuple[Card, ...]) -> S | None:
        """Gives the game after a shuffle that must be done again, or None if it stands."""
        return None

    def open_deal(self, game: S) -> S:
        return self.before_lead(game)

    def before_lead(self, game: S) -> S:
        return game

    # The methods below say what may be done on a turn.

    def plays(self, game: State) -> list[Play]:
        """Gives the plays that the cards allow, before `refusal` rules any of them out."""
        hand = sorted(game.hands[game.on_turn])
        if game.trick.steps:
            return [Play(cards) for cards in combinations(hand, game.trick.tricks)]
        return [
            Play(cards)
            for size in range(1, self.ranking.largest_set + 1)
            for cards in combinations(hand, size)
            if cards[0].rank is cards[-1].rank
        ]

    def refusal(self, game: State, play: Play) -> str | None:
        """Gives the reason why the play is not allowed, or None if it is allowed.

        Each reason has its sentence in the catalogues.
        """
        if self.bars_first_seven and not game.trick.steps and game.is_first_trick:
            [card] = self.counting(game, play)
            if self.ranking.is_special_seven(card, game.chosen):
                return "first-seven"
        return None

    def counting(self, game: State, play: Play) -> tuple[Card, ...]:
        if not game.counts_as:
            return play.cards
        return tuple([dict(game.counts_as).get(card, card) for card in play.cards])

    def may_announce(self, trick: RelativeTrick, play: Play, accounted: frozenset[Card]) -> bool:
        """Tells whether one who has seen or holds the cards `accounted` may announce a risk."""
        return False

    def risks(self, trick: RelativeTrick, play: Play, accounted: frozenset[Card]) -> Iterable[Card]:
        """Gives the cards of a play that run a risk without being announced."""
        return ()

    def are_risks_open(self, game: State) -> bool:
        return True

    def forfeits(self, trick: RelativeTrick, play: Play, held: int, *, is_ours: bool) -> bool:
        """Tells whether the play, from a hand of `held` cards, loses the game on the spot."""
        return False

    def calls(self, game: State) -> Iterable[Call]:
        """Gives the calls that the seat on turn may make besides playing."""
        return ()

    def is_automatic(self, game: State) -> bool:
        """Tells whether the question has only one answer, which can be given for the seat.

        This is not done where everyone is asked, since a prompt answer would give the hand away.
        """
        return game.ask is not None and len(game.ask.calls) == 1 and not game.asks_everyone

    def answer(self, game: S, seat: int, call: Call, ask: Ask | None) -> S:
        raise NotImplementedError

    def lay(self, game: S, play: Play) -> S:
        seat, risked = game.on_turn, game.risked
        if self.are_risks_open(game):
            risked = risked.union(self.risks(game.trick, play, accounted_for(game)))
        trick = game.trick.add(play, self.counting(game, play))
        game = replace(game.removing(seat, play.cards), trick=trick, risked=risked)
        game = game.noting(Played(seat, play))
        return self._collect(game) if trick.is_complete else self.after_play(game)

    def after_play(self, game: S) -> S:
        return game

    # The methods below offer choices that depend on hidden cards.

    def offer(
        self,
        game: S,
        question: str,
        seats: Iterable[int],
        calls_of: Callable[[int], Iterable[Call]],
        about: Card | None = None,
    ) -> S:
        """Makes an offer to `seats` in turn, until one takes it. That call goes to `answer`."""
        choices = tuple((seat, tuple(calls_of(seat))) for seat in seats)
        return self.offer_next(game, Offer(question, choices, about))

    def offer_next(self, game: S, offer: Offer) -> S:
        if not offer.choices:
            return self.untaken(game, offer)
        (seat, calls), rest = offer.choices[0], offer._replace(choices=offer.choices[1:])
        answers = (*calls, PASS) if calls else ()
        game = game.asking_in_secret(seat, offer.question, answers, offer=rest)
        return game if game.ask else self.offer_next(game, rest)

    def untaken(self, game: S, offer: Offer) -> S:
        return game

    # The methods below settle a finished trick.

    def _collect(self, game: S) -> S:
        trick, order, risked = game.trick, game.order, game.risked
        winner = order[trick.head]
        game = replace(
            game.led_by(winner),
            trick=RelativeTrick(self.id, self.trick_size(game.seats), game.chosen),
            gone=game.gone + trick.cards,
            risked=frozenset(),
            taken=put(game.taken, winner, game.taken[winner] + trick.tricks),
        )
        taken = TrickTaken(order, trick, winner, game.tricks)
        game, sides = game.noting(taken), [game.side_of(seat) for seat in order]
        if stake := self.stake(trick, sides, risked):
            game = self.earn(game, sides[stake.play], stake.points, stake.why)
        return game if game.score else self.after_trick(game, taken)

    def stake(
        self, trick: RelativeTrick, sides: Sequence[int], risked: frozenset[Card]
    ) -> Stake | None:
        """Gives the points that the trick earns, if any. `sides` holds the side of each play."""
        return None

    def after_trick(self, game: S, taken: TrickTaken) -> S:
        side = game.side_of(taken.winner)
        if game.tricks[side] >= self.tricks_to_win:
            return self.end_deal(self.win_deal(game, side))
        return self.before_lead(self.refill(game, taken.trick.tricks))

    def refill(self, game: S, played: int) -> S:
        """Refills the hands, starting with the leader's. A short stock is shared equally."""
        share = min(played, len(game.stock) // game.seats) if self.refills else 0
        for seat in game.order if share else ():
            drawn = game.stock[:share]
            game = replace(game.adding(seat, drawn), stock=game.stock[share:])
            game = game.noting(Drew(seat, drawn))
        return game

    # The methods below keep the score.

    def win_deal(self, game: S, side: int) -> S:
        if game.has_every_trick(side):
            return self.earn(game, side, 2, "clean-deal")
        return self.earn(game, side, 1, "deal")

    def earn(self, game: S, side: int, points: int, why: str) -> S:
        total = game.points[side] + points
        total = min(total, self.target) if self.target else total
        game = game.noting(Scored(side, total - game.points[side], why))
        game = replace(game, points=put(game.points, side, total))
        return self.end_game(game, (side,)) if self.target and total == self.target else game

    def end_deal(self, game: S, *, same_dealer: bool = False) -> S:
        game = game.noting(DealEnded())
        if game.score:
            return game
        if game.single_deal:
            return replace(game, winners=self.leaders(game), score=self.totals(game))
        if 0 < self.deals <= game.deal_number and (winners := self.winners_on_points(game)):
            return self.end_game(game, winners)
        return self.deal(game if same_dealer else replace(game, dealer=game.forehand))

    def unit_of(self, why: str) -> str:
        """Names the unit that is counted when a side scores for this reason."""
        return self.unit

    def totals(self, game: State) -> tuple[int, ...]:
        return game.points

    def leaders(self, game: State) -> tuple[int, ...]:
        totals = self.totals(game)
        return tuple(side for side, total in enumerate(totals) if total == max(totals))

    def winners_on_points(self, game: State) -> tuple[int, ...]:
        """Gives the side that has won on points, or none if a tie calls for one more deal."""
        return leaders if len(leaders := self.leaders(game)) == 1 else ()

    def end_game(self, game: S, winners: tuple[int, ...]) -> S:
        return replace(game, winners=winners, score=self.final_score(game, winners[0]))

    def final_score(self, game: State, winner: int) -> tuple[int, ...]:
        return self.totals(game)

    def standing(self, game: State, side: int) -> tuple[Figure, ...]:
        points = game.points[side]
        return (Figure(self.unit, self.target - points if self.counts_down else points),)

    def reminders(self, game: State) -> Iterable[Noted]:
        return ()


def accounted_for(game: State) -> frozenset[Card]:
    """Gives the cards that cannot threaten the seat on turn: those played, and its own."""
    return frozenset((*game.gone, *game.trick.cards, *game.hands[game.on_turn]))
