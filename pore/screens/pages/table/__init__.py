"""/table: a game, the sandbox round it, and the views that look back on one."""

from collections.abc import Callable
from dataclasses import replace

from pore.play.games import relative_named
from pore.play.match import Match
from pore.play.records import GAME_PARAM, RecordError
from pore.play.tab_at_table import is_choosing
from pore.screens.kit.ranking import ranking
from pore.screens.visit import Dialog, Visit, one_of

from . import invitation, passing, playing, position_editor, replay, result, retry, review, setup
from .coach import think_ahead
from .one_seat import OneSeat
from .parts import guide_for, last_trick_dialog
from .state import current_match
from .stepping import Stepper


def _view(visit: Visit) -> str:
    if GAME_PARAM in visit.address.params:
        return "replay"
    if relative_named(visit.param("relative")):
        return "invitation"
    if visit.param("view") in ("position", "pass"):
        return visit.param("view")
    if (match := current_match(visit)) and review.deal_asked_for(visit, match):
        if retry.decision_asked_for(visit, match):
            return "retry"
        return "steps" if visit.param("view") == "steps" else "review"
    if match is None or is_choosing(visit.store):
        return ""
    return "result" if match.is_over else "playing"


def _shown(visit: Visit) -> Match | Stepper | OneSeat | None:
    """Every board opens the same dialogs, each for the game that it shows."""
    boards: dict[str, Callable[[Visit], Match | Stepper | OneSeat | None]] = {
        "playing": current_match,
        "result": current_match,
        "review": current_match,
        "replay": replay.stepper_of,
        "steps": review.stepper_of,
        "retry": retry.shown_copy,
        "pass": passing.shown_seat,
    }
    try:
        return boards[view](visit) if (view := _view(visit)) in boards else None
    except RecordError:  # The page says why.
        return None


def _last_trick(visit: Visit) -> Dialog:
    return last_trick_dialog(visit, shown.moment if (shown := _shown(visit)) else None)


def _ranking(visit: Visit) -> Dialog:
    words, shown = visit.words, _shown(visit)
    picture = guide_for(visit, shown.moment).ranking() if shown else ranking(words)
    return Dialog(words("ranking.title"), picture)


_VIEWS = one_of(
    {
        "": setup.PAGE,
        "invitation": invitation.PAGE,
        "playing": playing.PAGE,
        "result": result.PAGE,
        "position": position_editor.PAGE,
        "pass": passing.PAGE,
        "replay": replay.PAGE,
        "review": review.PAGE,
        "steps": review.STEPS_PAGE,
        "retry": retry.PAGE,
    },
    _view,
)
_DIALOGS = {**_VIEWS.dialogs, "last-trick": _last_trick, "ranking": _ranking}
PAGE = replace(_VIEWS, dialogs=_DIALOGS, prepare=think_ahead)
