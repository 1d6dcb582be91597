"""Asking before a new game takes the place of one in progress."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pore.play.match import Match
from pore.play.tab_at_table import set_choosing
from pore.screens.kit.actions import Action, read_action
from pore.screens.kit.blocks import Button, Text
from pore.screens.kit.effects import CLOSE, Effects, Goto, Open
from pore.screens.kit.guide import guide_to
from pore.screens.visit import Dialog, Page, Visit

from .state import about_match, current_match


class ReplaceGame(Action):
    turn: str
    wanted: str  # This is the action that starts the new game, with spaces between its parts.


class KeepGame(Action):
    pass


def asking_before(beginning: type[Action], page: Page) -> Page:
    """Makes the page ask first, if a `beginning` would end a game in progress."""
    act = partial(act_or_ask, beginning, page.act)
    return replace(page, act=act, dialogs={**page.dialogs, "replace": DIALOG})


def act_or_ask(
    beginning: type[Action], act: Callable[[Visit, Action], Effects], visit: Visit, action: Action
) -> Effects:
    current = current_match(visit)
    match action:
        case ReplaceGame(turn, wanted) if start := read_action(wanted.split(" ")):
            # The answer holds only for the game that was asked about.
            if current and turn == current.turn:
                return (CLOSE, *act(visit, start))
            return (CLOSE, *act_or_ask(beginning, act, visit, start))
        case KeepGame():
            set_choosing(visit.store, False)
            return (CLOSE, Goto(visit.link("table")))
        case _ if isinstance(action, beginning) and current and not current.is_over:
            return (Open("replace", " ".join(map(str, action.as_list()))),)
    return act(visit, action)


def question(visit: Visit, match: Match, agree: Action) -> Dialog:
    words = visit.words
    table = guide_to(words, match.moment).title()
    return Dialog.of(
        words("replacing.title"),
        Text(words("replacing.about", table=table, deal=match.game.deal_number)),
        Button(words("setup.resume"), KeepGame(), style="primary"),
        Button(words("replacing.agree"), agree, style="danger"),
    )


DIALOG = about_match(
    lambda visit, match: question(visit, match, ReplaceGame(match.turn, visit.subject))
)
