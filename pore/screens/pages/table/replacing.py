"""Asking before a new game takes the place of one in progress."""

from pore.play.match import Match
from pore.screens.kit.blocks import Action, Button, Text, group
from pore.screens.kit.effects import CLOSE, Effects, Goto, Open
from pore.screens.visit import Dialog, Page, Visit

from .state import about_match, current_match, set_choosing, turn_of


def asking_before(beginning: str, page: Page) -> Page:
    """`page`, whose action named `beginning` starts a game."""

    def act(visit: Visit, action: Action) -> Effects:
        current = current_match(visit)
        match action:
            case ("replace", turn, *wanted):
                # The answer holds only for the game that was asked about.
                is_agreed = current and turn == turn_of(current)
                return (CLOSE, *(page.act if is_agreed else act)(visit, tuple(wanted)))
            case ("keep",):
                set_choosing(visit, False)
                return (CLOSE, Goto(visit.link("table")))
            case (name, *_) if name == beginning and current and not current.is_over:
                return (Open("replace", " ".join(action)),)
        return page.act(visit, action)

    return Page(page.draw, act, {**page.dialogs, "replace": about_match(_question)})


def _question(visit: Visit, match: Match) -> Dialog:
    words = visit.words
    table = words(f"setup.table.{match.line.rules.table}.title")
    agree = ("replace", turn_of(match), *visit.subject.split())
    body = group(
        "fields",
        Text(words("replacing.about", table=table, deal=match.game.deal_number)),
        Button(words("setup.resume"), ("keep",), style="primary"),
        Button(words("replacing.agree"), agree, style="danger"),
    )
    return Dialog(words("replacing.title"), body)
