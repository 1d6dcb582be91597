"""Sets and barks are explained at the table when they first appear."""

from collections.abc import Collection

from pore.engine.plays import Play
from pore.storage.store import Record, Store

from .moments import Moment

TIPS_KEY = "tips"


class TipsSeen(Record):
    tips: tuple[str, ...] = ()


def seen_tips(store: Store) -> tuple[str, ...]:
    return (store.read(TIPS_KEY, TipsSeen) or TipsSeen()).tips


def retire_tips(store: Store, shown: Collection[str]) -> None:
    if shown:
        store.write(TIPS_KEY, TipsSeen(tips=(*seen_tips(store), *shown)))


def tips_for(moment: Moment) -> list[str]:
    trick, own_seats, leader = moment.trick, moment.held, moment.order[0]
    theirs = [p for s, p in zip(moment.order, trick.plays, strict=False) if s not in own_seats]
    moves = moment.view.legal_moves() if moment.is_players_turn else ()
    offered = [move for move in moves if isinstance(move, Play)]
    is_barked = any(play.barks for play in trick.plays)
    applies = {
        "set-lead": not trick.plays and any(len(play.cards) > 1 for play in offered),
        "set-answer": leader not in own_seats and any(len(play.cards) > 1 for play in theirs),
        "bark-heard": any(play.barks for play in theirs),
        "bark": not is_barked and any(play.barks for play in offered),
        "bark-too": is_barked and any(play.barks for play in offered),
    }
    return [tip for tip, does in applies.items() if does]
