"""Sets and barks are explained at the table when they first appear."""

from pore.storage.store import Record

from .moments import Moment

TIPS_KEY = "tips"


class TipsSeen(Record):
    tips: tuple[str, ...] = ()


def tips_for(moment: Moment) -> list[str]:
    game, ended = moment.game, moment.ended
    trick, leader = (ended.trick, ended.leader) if ended else (game.trick, game.leader)
    own_seats = moment.held
    seats = game.rules.clockwise_from(leader)
    theirs = [p for seat, p in zip(seats, trick.plays, strict=False) if seat not in own_seats]
    offered = game.legal_moves() if moment.is_players_turn else ()
    applies = {
        "set-lead": not trick.steps and any(len(play.cards) > 1 for play in offered),
        "set-answer": leader not in own_seats and any(len(play.cards) > 1 for play in theirs),
        "bark-heard": any(play.barks for play in theirs),
        "bark": not trick.counters and any(play.barks for play in offered),
        "bark-too": bool(trick.counters) and any(play.barks for play in offered),
    }
    return [tip for tip, does in applies.items() if does]
