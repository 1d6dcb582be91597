"""Treikort: three alone, a point a trick, and a Pope who taxes the other two."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import cast

from pore.engine.calls import PASS, Call
from pore.engine.cards import Card
from pore.engine.ranking import SEVENS

from ..events import Noted, TrickTaken
from ..state import Ask, State
from ..variant import S, Variant

_PAPAL_TRICKS, _PAPAL_DEALS = 13, 3


@dataclass(frozen=True)
class _TreikortMemo:
    latest: tuple[tuple[int, ...], ...] = ()  # the tricks of the last three deals
    pope: int | None = None
    owed: tuple[int, ...] = ()  # the seats that have given a card, and wait for one


def _memo(game: State) -> _TreikortMemo:
    return cast(_TreikortMemo, game.memo)


def _giving(cards: Iterable[Card]) -> list[Call]:
    return [Call("give", (card,)) for card in sorted(cards)]


class Treikort(Variant):
    id = "treikort"
    tables = (3,)
    tricks_to_win = 0
    bars_first_seven = True
    deals = 9
    memo = _TreikortMemo()

    def open_deal(self, game: S) -> S:
        if (pope := _memo(game).pope) is None:
            return game
        demands = (Call("demand", seat=seat) for seat in game.clockwise_from(pope)[1:])
        return game.asking(pope, "demand", (*demands, PASS))

    def answer(self, game: S, seat: int, call: Call, ask: Ask | None) -> S:
        pope, owed = _memo(game).pope or 0, _memo(game).owed
        if call == PASS:
            return game.noting(Noted("no-tax", seat))
        if (named := call.seat) is not None:
            game = game.noting(Noted("demanded", seat, other=named))
            if sevens := [card for card in game.hands[named] if card in SEVENS]:
                return game.asking(named, "give-seven", _giving(sevens))
            return self._ask_for_highest(game.noting(Noted("no-seven", named)), named)
        receiver, owed = (owed[0], owed[1:]) if seat == pope else (pope, (*owed, seat))
        game = game.removing(seat, call.cards).adding(receiver, call.cards)
        game = game.noting(Noted("gave", seat, call.cards, receiver, witnesses=(seat, receiver)))
        game = replace(game, memo=replace(_memo(game), owed=owed))
        if seat == pope:
            game = game.seeing(receiver, call.cards[0], (pope,))
        elif ask and ask.question == "give-seven":
            return self._ask_for_highest(game, seat)
        return game.asking(pope, "give-back", _giving(game.hands[pope])) if owed else game

    def after_trick(self, game: S, taken: TrickTaken) -> S:
        if any(game.hands):
            return game
        for side, tricks in enumerate(game.tricks):
            game = self.earn(game, side, tricks, "tricks")
        return self.end_deal(self._elect(game))

    def winners_on_points(self, game: State) -> tuple[int, ...]:
        leaders, pope = self.leaders(game), _memo(game).pope
        return (pope,) if pope is not None and pope in leaders else leaders

    def reminders(self, game: State) -> Iterable[Noted]:
        pope, owed = _memo(game).pope, _memo(game).owed
        is_repaying = game.ask and game.ask.question == "give-back"
        return [
            *([] if pope is None else [Noted("pope", pope)]),
            *([Noted("owed", owed[0])] if is_repaying else []),
        ]

    def _ask_for_highest(self, game: S, named: int) -> S:
        [other] = set(range(game.seats)) - {named, _memo(game).pope}
        return game.asking(other, "give-highest", _giving(self.ranking.highest(game.hands[other])))

    def _elect(self, game: S) -> S:
        latest, reigning = (*_memo(game).latest, game.tricks)[-_PAPAL_DEALS:], _memo(game).pope
        totals = [sum(tricks) for tricks in zip(*latest, strict=True)]
        pope: int | None = totals.index(most := max(totals))
        if reigning is not None and totals[reigning] >= _PAPAL_TRICKS:
            pope = reigning
        elif len(latest) < _PAPAL_DEALS or most < _PAPAL_TRICKS or totals.count(most) > 1:
            pope = None
        if reigning not in (None, pope):
            game = game.noting(Noted("deposed", reigning))
        if pope not in (None, reigning):
            game = game.noting(Noted("elected", pope, count=most))
        return replace(game, memo=_TreikortMemo(latest, pope))
