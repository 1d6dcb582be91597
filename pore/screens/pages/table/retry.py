"""/table?review=N&move=M: one decision tried again, on a copy of the game."""

from functools import partial

from pore.engine.notation import parse_play
from pore.language.coaching import tell_grade
from pore.play.deal_review import Decision, decisions, that_mattered
from pore.play.match import Match
from pore.play.retrying import SecondTry, forget_retry
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, Button, Text, group, note
from pore.screens.kit.commentary import commentary, headline_only
from pore.screens.kit.effects import CLOSE, Effects, Goto
from pore.screens.kit.pore_guide import play_name
from pore.screens.kit.stage import Scene, stage
from pore.screens.visit import Dialog, Page, Visit

from . import review
from .coach import advice_dialog, lesson_link, reason
from .parts import back, beats, board_for, tool
from .state import about_match, shown_match


class TryMove(Action, name="try"):
    move: str


class TryMoveAgain(Action):
    pass


class Onward(Action):
    pass


def decision_asked_for(visit: Visit, match: Match) -> Decision | None:
    if not (asked := visit.param("move")):
        return None
    made = decisions(match, review.deal_asked_for(visit, match))
    return next((decision for decision in made if str(decision.index + 1) == asked), None)


def shown_copy(visit: Visit) -> Match:
    return _asked(visit).copies()[-1]


def _asked(visit: Visit) -> SecondTry:
    match = shown_match(visit)
    decision = decision_asked_for(visit, match)
    assert decision is not None
    return SecondTry(visit.store, match, decision)


def _act(visit: Visit, action: Action) -> Effects:
    asked = _asked(visit)
    match action:
        case TryMove(move):
            if asked.attempt(move):
                return (CLOSE, *beats(visit, asked.copies(), (), partial(_table, visit)))
        case TryMoveAgain():
            forget_retry(visit.store)
        case Onward():
            later = _next(visit, asked.match, asked.decision)
            return review.act(visit, review.retry(later)) if later else (Goto(review.link(visit)),)
    return ()


def _next(visit: Visit, match: Match, decision: Decision) -> Decision | None:
    picked = that_mattered(decisions(match, review.deal_asked_for(visit, match)))
    if decision in picked:  # The review lists the mistakes first.
        return next(iter(picked[picked.index(decision) + 1 :]), None)
    return next((later for later in picked if later.index > decision.index), None)


def _table(visit: Visit, copy: Match) -> Block:
    words, asked, moment = visit.words, _asked(visit), copy.moment
    match, decision, move = asked.match, asked.decision, asked.move
    board = board_for(visit, moment, None if move else TryMove)
    drawn, confirm = board.draw()
    earlier = words("deal-review.earlier", cards=play_name(words, decision.played.play))
    said: tuple[Block, ...] = (commentary(words, moment), Text(earlier, "small"))
    main: Block = (None if move else confirm) or group("spacer")
    if move:
        option = decision.advice.of(parse_play(move))
        told = reason(words, decision.view, option, is_past=True)
        said = (note("wrong" if option.is_wrong else "right", tell_grade(words, option), told),)
        if lesson := lesson_link(visit, decision.view, option):
            said += (lesson,)
    if move and moment.ended:
        said += (headline_only(words, moment),)
        onward = "deal-review.next" if _next(visit, match, decision) else "deal-review.done"
        main = Button(words(onward), Onward(), style="primary")
    buttons = (
        tool(words("deal-review.retry"), "undo", TryMoveAgain(), on=bool(moment.ended)),
        main,
        tool(words("advice.button"), "coach", OpenDialog("retry-advice"), on=not move),
    )
    head: list[Block] = [
        back(visit, review.link(visit)),
        Text(words("deal-review.retry"), "title"),
        Text(words("deal-review.trick", count=decision.trick), "small"),
    ]
    return stage(head, Scene(board.score(), drawn, said, buttons), "playing stepping")


def _advice(visit: Visit, match: Match) -> Dialog | None:
    if not (decision := decision_asked_for(visit, match)):
        return None
    return advice_dialog(visit, decision.view, TryMove)


PAGE = Page(
    lambda visit: _table(visit, shown_copy(visit)), _act, {"retry-advice": about_match(_advice)}
)
