"""Asking before a new game takes the place of one in progress."""

from pore.play.match import Match
from pore.screens.kit.actions import Action, read_action
from pore.screens.kit.blocks import Button, Text
from pore.screens.kit.effects import CLOSE, Effects, Goto, Open
from pore.screens.kit.guide import guide_to
from pore.screens.visit import Dialog, Page, Visit

from .state import about_match, current_match, set_choosing


class ReplaceGame(Action):
    turn: str
    wanted: str  # the action that starts the new one, its words apart


class KeepGame(Action):
    pass


def asking_before(beginning: type[Action], page: Page) -> Page:
    """`page`, on which a `beginning` starts a game."""

    def act(visit: Visit, action: Action) -> Effects:
        current = current_match(visit)
        match action:
            case ReplaceGame(turn, wanted) if start := read_action(wanted.split(" ")):
                # The answer holds only for the game that was asked about.
                is_agreed = current and turn == current.turn
                return (CLOSE, *(page.act if is_agreed else act)(visit, start))
            case KeepGame():
                set_choosing(visit, False)
                return (CLOSE, Goto(visit.link("table")))
            case _ if isinstance(action, beginning) and current and not current.is_over:
                return (Open("replace", " ".join(map(str, action.as_list()))),)
        return page.act(visit, action)

    return Page(page.draw, act, {**page.dialogs, "replace": DIALOG})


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
