"""/table: a game, the sandbox round it, and the views that look back on one."""

from collections.abc import Callable
from dataclasses import replace

from pore.play.match import Match
from pore.play.moments import USUAL
from pore.play.records import GAME_PARAM
from pore.screens.visit import Dialog, Visit, one_of

from . import playing, position_editor, replay, result, retry, review, setup
from .parts import last_trick_dialog
from .state import current_match, is_choosing
from .stepping import Stepper


def _view(visit: Visit) -> str:
    if GAME_PARAM in visit.address.params:
        return "replay"
    if visit.param("view") == "position":
        return "position"
    if (match := current_match(visit)) and review.deal_asked_for(visit, match):
        if retry.decision_asked_for(visit, match):
            return "retry"
        return "steps" if visit.param("view") == "steps" else "review"
    if match is None or is_choosing(visit):
        return ""
    return "result" if match.is_over else "playing"


def _last_trick(visit: Visit) -> Dialog:
    """Every board opens this dialog, each for the game that it shows."""
    boards: dict[str, Callable[[Visit], Match | Stepper | None]] = {
        "replay": replay.stepper_of,
        "steps": review.stepper_of,
        "retry": retry.shown_copy,
    }
    shown = boards.get(_view(visit), current_match)(visit)
    if shown is None:
        return last_trick_dialog(visit, None, USUAL)
    return last_trick_dialog(visit, shown.last_trick, shown.moment.viewpoint)


_VIEWS = one_of(
    {
        "": setup.PAGE,
        "playing": playing.PAGE,
        "result": result.PAGE,
        "position": position_editor.PAGE,
        "replay": replay.PAGE,
        "review": review.PAGE,
        "steps": review.STEPS_PAGE,
        "retry": retry.PAGE,
    },
    _view,
)
PAGE = replace(_VIEWS, dialogs={**_VIEWS.dialogs, "last-trick": _last_trick})
