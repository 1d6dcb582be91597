"""Stýrivolt of Kvívík: traders, taking the stock, four of a rank, and strokes and crosses."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import cast

from pore.engine.calls import Call
from pore.engine.cards import Card, Rank, Suit
from pore.engine.plays import Play
from pore.engine.protocol import Figure

from ..events import Noted, Scored, TrickTaken
from ..state import Ask, Offer, State, put, without
from ..variant import S, Variant

_STIKKAR_RUNGS = 7  # the top of the ladder, down to the chosen jacks
_LESSER_CARDS = ("6", "89", "2", "3", "K4", "Q")  # in the order in which they are exposed
_STROKES = 3
_KEEP, _SWAP_BACK, _KEEP_BOTH = Call("keep"), Call("swap-back"), Call("keep-both")


@dataclass(frozen=True)
class _StyrivoltMemo:
    crosses: tuple[int, ...] = (0, 0)  # by side; the points are the strokes erased
    may_take: frozenset[int] = frozenset()  # seats that were dealt no stikkar, and have not yet
    buyers: frozenset[int] = frozenset()  # seats that have used a trader for one of the stikkar
    peeked: tuple[Card, ...] = ()  # the cards that the dealer saw, and left in the stock
    is_stock_taken: bool = False  # from then on, the stock is a discarded hand
    doubled: tuple[Suit, ...] = ()  # suits that exposed two cards, one of which goes with the stock
    announced: frozenset[Rank] = frozenset()
    playing_on: int | None = None  # a side


def _memo(game: State) -> _StyrivoltMemo:
    return cast(_StyrivoltMemo, game.memo)


def _with(game: S, **changes: object) -> S:
    return replace(game, memo=replace(_memo(game), **changes))  # type: ignore[arg-type]


def _wares(game: State, card: Card) -> list[Card]:
    """Gives the exposed cards that `card` can buy. Only a five can buy any."""
    return [c for c in game.exposed if c.suit is card.suit] if card.rank is Rank.FIVE else []


def _trades(game: State, cards: Iterable[Card]) -> list[Call]:
    return [Call("trade", (card, ware)) for card in sorted(cards) for ware in _wares(game, card)]


class Styrivolt(Variant):
    id = "styrivolt"
    bars_first_seven = counts_down = pays_lone_sweep = True
    deals, unit = 12, "stroke"
    memo = _StyrivoltMemo()

    def misdeal(self, game: S, pack: tuple[Card, ...]) -> S | None:
        suits = {card.suit for card in pack[game.seats * self.hand_size :]}
        return game if len(suits) < 2 else None

    def open_deal(self, game: S) -> S:
        chosen = tuple(dict.fromkeys(card.suit for card in game.stock))[:2]
        game = game.choosing(chosen)
        end = next((n + 1 for n, c in enumerate(game.stock) if c.suit not in chosen), None)
        shown = {suit: self._to_expose(game, game.stock[:end], suit) for suit in chosen}
        exposed = tuple(card for cards in shown.values() for card in cards)
        memo = _StyrivoltMemo(
            _memo(game).crosses,
            may_take=frozenset(s for s in game.order if not self._stikkar(game, game.hands[s])),
            peeked=without(game.stock[:end], exposed),
            doubled=tuple(suit for suit in chosen if len(shown[suit]) > 1),
        )
        game = replace(game, exposed=exposed, stock=without(game.stock, exposed), memo=memo)
        return self._count_fours(game.noting(Noted("turned-up", cards=exposed, suits=chosen)))

    def refusal(self, game: State, play: Play) -> str | None:
        if not game.trick.steps and _wares(game, play.cards[0]):
            return "trade-first"
        return super().refusal(game, play)

    def calls(self, game: State) -> Iterable[Call]:
        memo, seat = _memo(game), game.on_turn
        is_on_offer = bool(game.stock) and (memo.is_stock_taken or game.is_first_trick)
        may_take = (
            is_on_offer and seat in memo.may_take and not self._stikkar(game, game.hands[seat])
        )
        trades = list(_trades(game, game.hands[seat]))
        return [*trades, Call("take")] if may_take else trades

    def lay(self, game: S, play: Play) -> S:
        [card], announced = play.cards, _memo(game).announced
        if (best := self.counting(game, play)[0]) != card and card.rank not in announced:
            game = _with(game, announced=announced | {card.rank})
            game = game.noting(Noted("four-of-a-rank", game.on_turn, (card, best)))
        return super().lay(game, play)

    def answer(self, game: S, seat: int, call: Call, ask: Ask | None) -> S:
        match call.name:
            case "trade":
                game = self._count_fours(game.trading(seat, *call.cards))
                if self._stikkar(game, call.cards[1:]):
                    game = _with(game, buyers=_memo(game).buyers | {seat})
                return self._gather_stock(game) if ask else game
            case "take":
                what = "took-hand" if _memo(game).is_stock_taken else "took-stock"
                return self._gather_stock(game.noting(Noted(what, seat)))
            case "pick":
                return self._gather_stock(self._add_to_stock(game, call.cards[0]))
            case "swap-back":
                return self._swap(game.noting(Noted("swapped-back", seat)))
            case "keep-both":
                game = replace(self._taking_stock(game), stock=())
                return self._count_fours(game.noting(Noted("kept-both", seat)))
            case "play-on":
                side = game.side_of(seat)
                return _with(game, playing_on=side).noting(Noted("playing-on", side=side))
            case "stop":
                return self._score(game, game.side_of(seat), 2, "vol")
        return game.declined(seat) if ask and len(ask.calls) > 1 else game

    def untaken(self, game: S, offer: Offer) -> S:
        return self._ask_to_pick(game)

    def is_automatic(self, game: State) -> bool:
        """No answer is automatic, so that a taker who may only keep the cards is told why."""
        return False

    def after_trick(self, game: S, taken: TrickTaken) -> S:
        side, playing_on = game.side_of(taken.winner), _memo(game).playing_on
        if playing_on is not None:
            if side != playing_on:
                return self._score(game, playing_on, 1, "vol-lost")
            return (
                self._score(game, side, 3, "nine") if game.tricks[side] == self.hand_size else game
            )
        if game.tricks[side] < self.tricks_to_win:
            return game
        if game.has_every_trick(side):
            question = "lone-vol" if game.taken[taken.winner] == self.tricks_to_win else "vol"
            return game.asking(taken.winner, question, (Call("stop"), Call("play-on")))
        return self._score(game, side, 1, "deal")

    def unit_of(self, why: str) -> str:
        return "cross" if why in ("cross", "monks-cross", "lone-vol", "lone-nine") else self.unit

    def totals(self, game: State) -> tuple[int, ...]:
        """Counts a cross as worth more than any strokes, since the third stroke becomes one."""
        crosses = _memo(game).crosses
        return tuple(_STROKES * crosses[side] + game.points[side] for side in range(game.sides))

    def standing(self, game: State, side: int) -> tuple[Figure, ...]:
        crosses, left = _memo(game).crosses[side], _STROKES - game.points[side]
        return (Figure("cross", crosses), Figure(self.unit, left))

    def reminders(self, game: State) -> Iterable[Noted]:
        memo = _memo(game)
        if memo.peeked and not memo.is_stock_taken:
            yield Noted("peeked", cards=memo.peeked, witnesses=(game.dealer,))
        if memo.playing_on is not None:
            yield Noted("playing-on", side=memo.playing_on)

    def _stikkar(self, game: State, cards: Sequence[Card]) -> list[Card]:
        """Gives the stikkar among `cards`, with the best first."""
        rungs = self.ranking.rungs(game.chosen)[:_STIKKAR_RUNGS]
        return [card for rung in rungs for card in rung.cards if card in cards]

    def _to_expose(self, game: State, seen: Sequence[Card], suit: Suit) -> list[Card]:
        cards = [card for card in seen if card.suit is suit]
        if (five := Card(Rank.FIVE, suit)) in cards:
            return [five]
        sevens = [card for card in cards if card.rank is Rank.SEVEN]
        lesser = [card for ranks in _LESSER_CARDS for card in cards if card.rank in ranks]
        return [*sevens, *self._stikkar(game, cards)[:1]] or lesser[:1]

    def _count_fours(self, game: S) -> S:
        counts_as = dict(game.counts_as)
        for hand in game.hands:
            for rank in {card.rank for card in hand} - {Rank.FIVE}:
                if len(four := [card for card in hand if card.rank is rank]) == len(Suit):
                    counts_as |= self._gains(game, four)
        return replace(game, counts_as=tuple(sorted(counts_as.items())))

    def _gains(self, game: State, four: Sequence[Card]) -> dict[Card, Card]:
        """Maps each weaker card among four of a rank to the best of the four."""
        rungs = self.ranking.rungs(game.chosen)
        chosen = tuple(Card(four[0].rank, suit) for suit in game.chosen)
        best = next((rung.cards for rung in rungs if rung.cards[0] in four), chosen)
        return {card: best[0] for card in four if card not in best}

    def _gather_stock(self, game: S) -> S:
        """Where a suit exposed two cards, one of them goes with the stock."""
        if not (doubled := _memo(game).doubled):
            return self._take(game)
        five = Card(Rank.FIVE, doubled[0])
        if len(wares := _wares(game, five)) == 1:
            return self._gather_stock(self._add_to_stock(game, wares[0]))
        others = game.clockwise_from(game.on_turn)[1:]
        return self.offer(
            game, "last-chance", others, lambda seat: _trades(game, {five} & {*game.hands[seat]})
        )

    def _ask_to_pick(self, game: S) -> S:
        wares = _wares(game, Card(Rank.FIVE, _memo(game).doubled[0]))
        return game.asking(game.on_turn, "pick", (Call("pick", (card,)) for card in wares))

    def _add_to_stock(self, game: S, card: Card) -> S:
        game = replace(game, stock=(*game.stock, card), exposed=without(game.exposed, (card,)))
        game = _with(game, doubled=_memo(game).doubled[1:])
        return game.noting(Noted("picked", game.on_turn, (card,)))

    def _take(self, game: S) -> S:
        seat = game.on_turn
        game = _with(self._swap(game), may_take=_memo(game).may_take - {seat}, is_stock_taken=True)
        calls: tuple[Call, ...] = (_KEEP, _SWAP_BACK, _KEEP_BOTH)
        if self._stikkar(game, game.hands[seat]) or self._can_buy_stikkar(game, game.stock):
            calls = ()
        elif self._can_buy_stikkar(game, game.hands[seat]):
            calls = (_KEEP, _SWAP_BACK)
        if seat in _memo(game).buyers:
            return game.asking_in_secret(seat, "must-keep", calls[:1], withdrawn=calls[1:])
        return game.asking_in_secret(seat, "no-stikkar", calls)

    def _swap(self, game: S) -> S:
        hand = game.hands[game.on_turn]
        game = self._taking_stock(game).removing(game.on_turn, hand)
        return self._count_fours(replace(game, stock=hand))

    def _taking_stock(self, game: S) -> S:
        """Adds the stock to the taker's hand.

        The dealer knows where the cards that they saw in it have gone.
        """
        seat, stock = game.on_turn, game.stock
        for card in _memo(game).peeked:
            if card in stock:
                game = game.seeing(seat, card, (game.dealer,))
        return game.adding(seat, stock)

    def _can_buy_stikkar(self, game: State, cards: Iterable[Card]) -> bool:
        return any(self._stikkar(game, _wares(game, card)) for card in cards)

    def _score(self, game: S, side: int, strokes: int, why: str) -> S:
        if strokes > 1 and max(game.taken) == game.tricks[side]:
            return self.end_deal(self._cross(game, side, 2 if why == "vol" else 4, f"lone-{why}"))
        game = self.earn(game, side, strokes, why)
        if (surplus := game.points[side] - _STROKES) >= 0:
            crosses, why = (1, "cross") if game.points[1 - side] else (2, "monks-cross")
            game = self._cross(replace(game, points=put((0, 0), side, surplus)), side, crosses, why)
        return self.end_deal(game)

    def _cross(self, game: S, side: int, count: int, why: str) -> S:
        """Scores crosses for `side`. They cancel the opponents' crosses first."""
        theirs = _memo(game).crosses[1 - side]
        balance = _memo(game).crosses[side] - theirs + count
        crosses = put((max(0, -balance),) * 2, side, max(0, balance))
        game = _with(game, crosses=crosses).noting(Scored(side, count, why))
        return (
            game.noting(Noted("cancelled", side=1 - side, count=min(count, theirs)))
            if theirs
            else game
        )
