"""A game as an immutable value: `play` returns the next one."""

from dataclasses import dataclass, replace
from typing import TypeVar

from . import scoring
from .cards import Card
from .errors import IllegalMoveError, RulesError
from .events import (
    CountersPutAway,
    Dealt,
    DealWon,
    Drew,
    Event,
    GameWon,
    Played,
    Reshuffled,
    TrickEnded,
    seen_from,
)
from .notation import parse_play, write_trick
from .plays import Play
from .ranking import PACK
from .rulebook import Rule
from .rules import HAND_SIZE, Rules
from .shuffling import checked_seed, lot, shuffled
from .trick import Trick, check_in_pack
from .view import SeatedByRules, View

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Game(SeatedByRules):
    rules: Rules
    seed: int
    deal_number: int  # from 1
    dealer: int
    leader: int
    hands: tuple[tuple[Card, ...], ...]  # by seat
    won: tuple[tuple[Card, ...], ...]  # by seat
    stock: tuple[Card, ...]  # the top card first
    trick: Trick
    tricks: tuple[int, ...]  # by side, this deal
    counters: tuple[int, ...]  # by side, left
    discards: tuple[Card, ...] = ()
    history: tuple[TrickEnded | Reshuffled, ...] = ()  # this deal
    winner: int | None = None  # a side
    events: tuple[Event, ...] = ()  # of the last move

    @property
    def to_move(self) -> int | None:
        if self.winner is not None:
            return None
        return (self.leader + len(self.trick.steps)) % self.rules.seats

    @property
    def score(self) -> tuple[int, ...] | None:
        """Gives the final score of each side, or None until the game is over."""
        return None if self.winner is None else scoring.final_score(self.rules, self.counters)

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.winner is None else (self.winner,)

    def legal_moves(self) -> tuple[Play, ...]:
        seat = self.to_move
        return () if seat is None else self.trick.legal_plays(self.hands[seat])

    def view(self, seat: int) -> View:
        if type(seat) is not int or not 0 <= seat < self.rules.seats:
            raise RulesError("no-seat", seat=seat, most=self.rules.seats - 1)
        other_seats = [other for other in self.rules.seats_held_with(seat) if other != seat]
        return View(
            rules=self.rules,
            seat=seat,
            hand=self.hands[seat],
            other_hand=self.hands[other_seats[0]] if other_seats else (),
            to_move=self.to_move,
            dealer=self.dealer,
            leader=self.leader,
            trick=self.trick,
            tricks=self.tricks,
            counters=self.counters,
            stock_size=len(self.stock),
            discards=self.discards,
            won=self.won,
            history=self.history,
            hand_sizes=tuple(map(len, self.hands)),
            deal_number=self.deal_number,
            events=seen_from((seat, *other_seats), self.events),
            winners=self.winners,
            score=self.score,
        )

    def play(self, move: Play | Card | str) -> "Game":
        """Makes a move, settles a finished trick, refills the hands, and deals if a deal is due."""
        play, seat = _as_play(move), self.to_move
        if seat is None:
            raise IllegalMoveError("game-over", play=play)
        hand = self.hands[seat]
        for card in play.cards:
            check_in_pack(card)
            if card not in hand:
                raise IllegalMoveError("not-in-seat", card=card, seat=seat, hand=write_trick(hand))
        # The cards are sorted, so that equal moves give equal games.
        play = Play(tuple(sorted(play.cards)), play.barks)
        game = replace(
            self,
            trick=self.trick.add(play),
            hands=_put(self.hands, seat, tuple(card for card in hand if card not in play.cards)),
            events=(Played(seat, play),),
        )
        return _settle(game) if game.trick.is_complete else game


def new_game(rules: Rules | None = None, seed: int | None = None) -> Game:
    """Starts a game. `seed` fixes the dealer and every shuffle, and is random if left out."""
    rules = Rules() if rules is None else rules
    if not isinstance(rules, Rules):
        raise RulesError("not-rules", value=rules)
    seed = checked_seed(seed)
    return _deal(rules, seed, 1, lot(seed, rules.seats), (rules.counters,) * rules.sides)


def _deal(rules: Rules, seed: int, number: int, dealer: int, counters: tuple[int, ...]) -> Game:
    pack = shuffled(PACK, seed, number, 0)
    seats, leader = rules.seats, (dealer + 1) % rules.seats
    dealt = seats * HAND_SIZE
    return Game(
        rules=rules,
        seed=seed,
        deal_number=number,
        dealer=dealer,
        leader=leader,
        hands=tuple(pack[(seat - leader) % seats : dealt : seats] for seat in range(seats)),
        won=((),) * seats,
        stock=pack[dealt:],
        trick=Trick(rules),
        tricks=(0,) * rules.sides,
        counters=counters,
        events=(Dealt(dealer),),
    )


def _settle(game: Game) -> Game:
    stake = game.trick.counters
    game = _collect_trick(game)
    side = game.rules.side_of(game.leader)
    if stake:
        game = _put_away(game, side, stake, Rule.BARK_STAKE)
        if game.counters[side] == 0:
            return _end(game, side)
    if scoring.deal_winner(game.tricks) is None:
        return _refill(game)
    forest = scoring.in_the_forest(game.tricks)
    game = replace(game, events=(*game.events, DealWon(side, forest)))
    rule = Rule.FOREST if forest else Rule.DEAL_COUNTER
    game = _put_away(game, side, scoring.deal_counters(game.tricks), rule)
    if game.counters[side] == 0 or game.rules.single_deal:
        return _end(game, side)
    dealer = (game.dealer + 1) % game.rules.seats
    dealt = _deal(game.rules, game.seed, game.deal_number + 1, dealer, game.counters)
    return replace(dealt, events=game.events + dealt.events)


def _collect_trick(game: Game) -> Game:
    trick, won, tricks, seat = game.trick, game.won, game.tricks, None
    if trick.winner is not None:
        seat = (game.leader + trick.winner) % game.rules.seats
        side = game.rules.side_of(seat)
        won = _put(won, seat, won[seat] + trick.plays[trick.winner].cards)
        tricks = _put(tricks, side, tricks[side] + trick.tricks)
    lost = (play for index, play in enumerate(trick.plays) if index != trick.winner)
    ended = TrickEnded(game.leader, trick, seat, tricks)
    return replace(
        game,
        leader=game.leader if seat is None else seat,
        trick=Trick(game.rules),
        won=won,
        tricks=tricks,
        discards=game.discards + tuple(card for play in lost for card in play.cards),
        history=(*game.history, ended),
        events=(*game.events, ended),
    )


def _refill(game: Game) -> Game:
    hands, stock, discards = list(game.hands), game.stock, game.discards
    history, events = game.history, list(game.events)
    for seat in game.rules.clockwise_from(game.leader):
        while missing := HAND_SIZE - len(hands[seat]):
            if not stock:
                shuffle = 1 + sum(isinstance(event, Reshuffled) for event in history)
                reshuffled = Reshuffled(frozenset(discards))
                stock = shuffled(sorted(discards), game.seed, game.deal_number, shuffle)
                discards, history = (), (*history, reshuffled)
                events.append(reshuffled)
            drawn, stock = stock[:missing], stock[missing:]
            hands[seat] += drawn
            events.append(Drew(seat, drawn))
    return replace(
        game,
        hands=tuple(hands),
        stock=stock,
        discards=discards,
        history=history,
        events=tuple(events),
    )


def _put_away(game: Game, side: int, count: int, rule: Rule) -> Game:
    return replace(
        game,
        counters=_put(game.counters, side, max(0, game.counters[side] - count)),
        events=(*game.events, CountersPutAway(side, count, rule)),
    )


def _end(game: Game, side: int) -> Game:
    return replace(game, winner=side, events=(*game.events, GameWon(side)))


def _as_play(move: object) -> Play:
    if isinstance(move, Play):
        return move
    if isinstance(move, Card):
        return Play((move,))
    if isinstance(move, str):
        return parse_play(move)
    raise IllegalMoveError("not-a-move", value=move)


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
