"""Exchanges, offers and bets: whatever is not simply a card to play."""

from pore.engine.calls import Call
from pore.engine.errors import IllegalMoveError

from .odds import Odds

RUNS_BELOW, TURNS_ABOVE = -2.5, 1.5  # of `Odds.edge`


def best_call(odds: Odds) -> Call | None:
    """Gives the best call, or None if a card is to be played instead."""
    view = odds.view
    if not view.moves:
        raise IllegalMoveError("not-your-turn", seat=view.seat)
    calls = [move for move in view.moves if isinstance(move, Call) and move.name != "turn"]
    best = max(calls, key=lambda call: _appeal(odds, call), default=None)
    is_due = len(calls) == len(view.moves)
    return best if best and (is_due or _appeal(odds, best) > 0) else None


def _appeal(odds: Odds, call: Call) -> float:
    """Scores a call. A score above zero means that it is better than doing nothing."""
    view = odds.view
    match call.name:
        case "trade":
            given, bought = call.cards
            return odds.worth(bought) - odds.worth(given)
        case "exchange" | "pick":
            return 1 + odds.price(call.cards)
        case "give":
            return -odds.price(call.cards)
        case "seize" | "demand" | "take" | "keep-both":
            return 1
        case "run":
            return RUNS_BELOW - odds.edge()
        case "play-on":
            sure = sum(odds.threats(card) == 0 for card in view.hand)
            return 1 if sure >= min(view.hand_sizes) else -1
    return 0
