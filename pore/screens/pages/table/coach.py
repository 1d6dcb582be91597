"""The coach at the table: advice on request, and a warning before a blunder."""

from collections.abc import Callable
from contextlib import suppress

from pore.bots.coach import Grade, Option, comparison_for
from pore.bots.comparison import SURE_LOSSES
from pore.bots.facts import Kind
from pore.bots.knowledge import seats_to_come
from pore.engine.plays import Play
from pore.engine.view import View
from pore.language.coaching import BETTER, facts_to_tell, tell_comparison, tell_grade, tell_option
from pore.language.words import Words
from pore.play.deal_review import advice_for
from pore.play.match import Match
from pore.play.records import RecordError
from pore.play.tab_at_table import DOUBTED_KEY, Doubted
from pore.screens.kit.actions import Action, CloseDialog
from pore.screens.kit.blocks import Block, Button, Group, Text, group
from pore.screens.kit.cards import Painter
from pore.screens.visit import Dialog, Visit
from pore.training.blunders import view_to_advise

from .state import Insist, about_match, current_match

_GRAVE = (Kind.LOSES_GAME, Kind.LOSES_DEAL, Kind.FATAL_BARK)
_ICONS = {
    Grade.BEST: "star",
    Grade.CLOSE: "right",
    Grade.MISTAKE: "warning",
    Grade.BLUNDER: "wrong",
}


def think_ahead(visit: Visit) -> None:
    """Prepares the grade and the replies for each play, which are nearly half of a tap's work."""
    if (match := current_match(visit)) and (view := view_to_advise(match)):
        with suppress(RecordError):  # The tap says so, if the game is too long.
            for option in advice_for(view).options:
                match.played(str(option.play)).with_replies()


def reason(words: Words, view: View, option: Option, *, is_past: bool = False) -> str:
    """Compares the play with any better one, and tells the side's chance of the trick."""
    comparison = comparison_for(view, advice_for(view), option)
    if comparison and comparison.points:
        is_lost = comparison.points[0].contrast in SURE_LOSSES
        grave = [] if is_lost else [fact for fact in option.facts if fact.kind in _GRAVE]
        stakes = [words(f"coach.grave.{fact.kind}") for fact in grave]
        told = " ".join([tell_comparison(words, view, comparison, is_past=is_past), *stakes])
        return f"{told} {_holds(words, view, option, is_named=True)}".strip()
    told = f"{tell_option(words, view, option)} {_holds(words, view, option)}".strip()
    if comparison and option.is_wrong and not any(f.kind in BETTER for f in facts_to_tell(option)):
        told += f" {tell_comparison(words, view, comparison, is_past=is_past)}"
    return told


def _holds(words: Words, view: View, option: Option, *, is_named: bool = False) -> str:
    if option.holds is None or option.holds == 1:
        return ""
    side_of, who = view.rules.side_of, "alone"
    if side_of(view.seat) in map(side_of, seats_to_come(view)):
        who = "hand" if view.other_hand else "partner"
    if is_named:  # After a comparison, "it" could be either play.
        cards = Play(option.play.cards)
        return words("coach.holds", cards=cards, count=_percent(option.holds))
    return words(f"advice.holds.{who}", count=_percent(option.holds))


def _percent(chance: float) -> int:
    """Rounds to five per cent, since finer figures would claim more than an estimate knows."""
    return round(100 * chance) if chance in (0, 1) else min(95, max(5, 5 * round(chance * 20)))


def tell_chance(words: Words, chance: float) -> str:
    return words("coach.chance.percent", count=_percent(chance))


def lesson_link(visit: Visit, view: View, option: Option) -> Button | None:
    """Links to the lesson on the idea that a wrong play overlooks."""
    comparison = comparison_for(view, advice_for(view), option) if option.is_wrong else None
    if not comparison or not (idea := comparison.idea):
        return None
    label = visit.words("coach.idea", name=visit.words(f"idea.{idea}.name"))
    return Button(label, href=visit.link("learn", lesson=idea.lesson), style="quiet idea-link")


def option_row(
    visit: Visit,
    view: View,
    option: Option,
    *more: Block,
    action: Action | None = None,
    lead: str = "",
) -> Group:
    """Draws one play with its grade and reason. `lead` says when it was played, if it was."""
    words = visit.words
    grade, shown = tell_grade(words, option), option.grade
    if option.is_wrong and shown is not Grade.BLUNDER:
        shown = Grade.MISTAKE
    bark = Text(words("table.bark"), "option-bark") if option.play.barks else None
    row = group(
        f"option is-{shown}",
        group("option-cards", Painter(words).row(option.play.cards, "fanned"), bark),
        group(
            "option-text",
            Text(f"{lead} · {grade}" if lead else grade, "grade", icon=_ICONS[shown]),
            Text(reason(words, view, option, is_past=bool(lead)), "option-reason"),
            more,
        ),
        action=action,
    )
    return group("advised", row, lesson_link(visit, view, option))


def advice_dialog(visit: Visit, view: View, play: Callable[[str], Action]) -> Dialog:
    rows = (
        option_row(visit, view, option, action=play(str(option.play)))
        for option in advice_for(view).options
    )
    body = group("options advice", rows, Text(visit.words("advice.about"), "small"))
    return Dialog(visit.words("advice.title"), body)


def _advice(visit: Visit, match: Match) -> Dialog | None:
    if not (view := view_to_advise(match)):
        return None
    return advice_dialog(visit, view, lambda move: Insist(match.turn, move))


def _warning(visit: Visit, match: Match) -> Dialog | None:
    words, doubted = visit.words, visit.store.read(DOUBTED_KEY, Doubted)
    if not doubted or doubted.turn != match.turn or not (view := view_to_advise(match)):
        return None
    option = next((o for o in advice_for(view).options if str(o.play) == doubted.move), None)
    buttons = group(
        "buttons",
        Button(words("advice.insist"), Insist(doubted.turn, doubted.move)),
        Button(words("advice.think"), CloseDialog(), style="primary"),
    )
    body = group("fields advice", option_row(visit, view, option) if option else None, buttons)
    return Dialog(words("advice.sure"), body)


DIALOGS = {"advice": about_match(_advice), "warning": about_match(_warning)}
