"""The coach at the table: advice on request, and a warning before a blunder."""

from collections.abc import Callable
from dataclasses import replace

from pore.bots.coach import Grade, Option
from pore.bots.knowledge import seats_to_come
from pore.engine.notation import parse_play
from pore.engine.view import View
from pore.language.coaching import tell_option
from pore.language.words import Words
from pore.play.deal_review import advice_for
from pore.play.match import Match
from pore.play.table_marks import DOUBTED_KEY, Doubted
from pore.screens.kit.actions import Action, CloseDialog
from pore.screens.kit.blocks import Block, Button, Group, Text, group
from pore.screens.kit.cards import Painter
from pore.screens.visit import Dialog, Visit

from .state import Insist, about_match, options

_ICONS = {
    Grade.BEST: "star",
    Grade.CLOSE: "right",
    Grade.MISTAKE: "warning",
    Grade.BLUNDER: "wrong",
}


def warns_of(visit: Visit, match: Match, move: str) -> bool:
    """If so, the move is kept for the warning to show."""
    if not options(visit).warn or not (view := _view_to_advise(match)):
        return False
    if is_blunder := advice_for(view).of(parse_play(move)).grade is Grade.BLUNDER:
        visit.store.write(DOUBTED_KEY, Doubted(turn=match.turn, move=move))
    return is_blunder


def reason(words: Words, view: View, option: Option) -> str:
    """With the side's chance of the trick, where that is in doubt."""
    told = tell_option(words, view, option)
    if option.holds is None or option.holds == 1:
        return told
    # Finer figures would claim more than an estimate knows.
    percent = min(95, max(5, 5 * round(option.holds * 20)))
    side_of, who = view.rules.side_of, "alone"
    if side_of(view.seat) in map(side_of, seats_to_come(view)):
        who = "hand" if view.other_hand else "partner"
    return f"{told} {words(f'advice.holds.{who}', count=percent)}"


def option_row(words: Words, view: View, option: Option, *more: Block, lead: str = "") -> Group:
    grade = words(f"coach.grade.{option.grade}")
    bark = Text(words("table.bark"), "option-bark") if option.play.barks else None
    return group(
        f"option is-{option.grade}",
        group("option-cards", Painter(words).row(option.play.cards, "fanned"), bark),
        group(
            "option-text",
            Text(f"{lead} · {grade}" if lead else grade, "grade", icon=_ICONS[option.grade]),
            Text(reason(words, view, option), "option-reason"),
            more,
        ),
    )


def advice_dialog(words: Words, view: View, play: Callable[[str], Action]) -> Dialog:
    rows = (
        replace(option_row(words, view, option), action=play(str(option.play)))
        for option in advice_for(view).options
    )
    body = group("options", Text(words("advice.about"), "small"), rows)
    return Dialog(words("advice.title"), body)


def _view_to_advise(match: Match) -> View | None:
    moment = match.moment
    return moment.view if moment.is_players_turn and isinstance(moment.view, View) else None


def _advice(visit: Visit, match: Match) -> Dialog | None:
    if not (view := _view_to_advise(match)):
        return None
    return advice_dialog(visit.words, view, lambda move: Insist(match.turn, move))


def _warning(visit: Visit, match: Match) -> Dialog | None:
    words, doubted = visit.words, visit.store.read(DOUBTED_KEY, Doubted)
    if not doubted or doubted.turn != match.turn or not (view := _view_to_advise(match)):
        return None
    option = next((o for o in advice_for(view).options if str(o.play) == doubted.move), None)
    buttons = group(
        "buttons",
        Button(words("advice.insist"), Insist(doubted.turn, doubted.move)),
        Button(words("advice.think"), CloseDialog(), style="primary"),
    )
    body = group("fields", option_row(words, view, option) if option else None, buttons)
    return Dialog(words("advice.sure"), body)


DIALOGS = {"advice": about_match(_advice), "warning": about_match(_warning)}
