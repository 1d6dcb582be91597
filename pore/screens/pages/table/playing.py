"""The game in play."""

from dataclasses import replace

from pore.engine.rules import Rules
from pore.language.words import Words
from pore.play.deal_review import can_review
from pore.play.match import Match
from pore.play.moments import Moment, Viewpoint
from pore.play.records import RecordError
from pore.play.tips import TIPS_KEY, TipsSeen, tips_for
from pore.screens.kit.actions import OpenDialog
from pore.screens.kit.blocks import Action, Block, Button, Confirm, Countdown, Text, group, note
from pore.screens.kit.board import Board
from pore.screens.kit.commentary import commentary, headline_only
from pore.screens.kit.effects import CLOSE, Beat, Effect, Effects, Notice, Open
from pore.screens.kit.stage import Scene, stage
from pore.screens.visit import Page, Visit

from . import coach, menu
from .parts import painter, tool
from .state import (
    is_watching,
    options,
    save_match,
    set_choosing,
    set_watching,
    shown_match,
    turn_of,
)
from .tracker import tracker

# While nobody plays, a finished trick stays for as long as this many moves, and a tip longer.
_TRICK_MOVES, _DEAL_MOVES, _TIP_SECONDS = 4, 7, 6


def begin(visit: Visit, match: Match) -> list[Effect]:
    set_choosing(visit, False)
    set_watching(visit, not match.held)
    return _go_to(visit, match)


def act(visit: Visit, action: Action) -> Effects:
    match = shown_match(visit)
    try:
        if action[1:2] == (turn_of(match),):
            return _move(visit, match, (action[0], *action[2:]))
    except RecordError as error:  # The game has outgrown what a record may hold.
        set_watching(visit, False)
        return (Notice("wrong", (error.tell(visit.words),)),)
    match action:
        case ("watch", is_on):
            set_watching(visit, is_on == "True")
        case ("menu",):
            set_watching(visit, False)
            return (Open("menu"),)
        case _:
            return menu.act(visit, action)
    return ()


def _move(visit: Visit, match: Match, action: Action) -> Effects:
    is_players_turn = match.moment.is_players_turn
    match action:
        case ("play" | "insist" as how, move) if is_players_turn:
            if move not in map(str, match.game.legal_moves()):
                return ()
            if how == "play" and coach.warns_of(visit, match, move):
                return (Open("warning"),)
            _retire_tips(visit, match)
            return _go_to(visit, match.played(move))
        case ("go-on",) if not is_players_turn:
            _retire_tips(visit, match)
            return _go_to(visit, match.stepped())
        case ("undo" | "redo" as way,):
            set_watching(visit, False)
            save_match(visit, (match.undone() if way == "undo" else match.redone()) or match)
    return ()


def _go_to(visit: Visit, match: Match) -> list[Effect]:
    *on_the_way, final = match.with_replies()
    save_match(visit, final)
    pause = options(visit).move_milliseconds
    return [CLOSE, *(Beat(_table(visit, each, is_waiting=True), pause) for each in on_the_way)]


def _seen_tips(visit: Visit) -> tuple[str, ...]:
    return (visit.store.read(TIPS_KEY, TipsSeen) or TipsSeen()).tips


def _new_tips(visit: Visit, match: Match) -> list[str]:
    return [tip for tip in tips_for(match.moment) if tip not in _seen_tips(visit)]


def _retire_tips(visit: Visit, match: Match) -> None:
    if shown := _new_tips(visit, match):
        visit.store.write(TIPS_KEY, TipsSeen(tips=(*_seen_tips(visit), *shown)))


def _tell_tips(words: Words, rules: Rules, tips: list[str]) -> list[str]:
    """Only the first tip about barks says what counters are good for."""
    why = words(f"tip.counters.{'deal' if rules.single_deal else 'game'}")
    first = next((tip for tip in tips if tip.startswith("bark")), None)
    return [words(f"tip.{tip}", why=why if tip == first else "").strip() for tip in tips]


def _table(visit: Visit, match: Match, *, is_waiting: bool = False) -> Block:
    words, turn, chosen = visit.words, turn_of(match), options(visit)
    moment = replace(match.moment, viewpoint=Viewpoint(match.seats, chosen.open_hands))
    board = Board(painter(visit), moment, lambda move: ("play", turn, move), match.last_trick)
    drawn, confirm = board.draw()
    tips = [] if is_waiting else _new_tips(visit, match)
    said: list[Block] = [commentary(words, moment)]
    if tips:
        # The tip says how to play, but it cannot say why a trick was lost.
        said = said if moment.ended else [headline_only(words, moment)]
        said.append(note("tip", "", *_tell_tips(words, match.line.rules, tips)))
    if not match.held and is_watching(visit):
        moves = _DEAL_MOVES if moment.ends_deal else _TRICK_MOVES if moment.ended else 1
        seconds = moves * chosen.move_milliseconds / 1000 + _TIP_SECONDS * len(tips)
        drawn = replace(
            drawn, children=(*drawn.children, group("pacer", Countdown(seconds, ("go-on", turn))))
        )
    head = [
        Text(words(f"setup.table.{match.line.rules.table}.title"), "title"),
        Text(words("table.deal-number", count=board.game.deal_number), "small"),
    ]
    score = group("table-score", board.score(), tracker(words, board) if chosen.tracker else None)
    buttons = _buttons(visit, match, confirm, is_waiting=is_waiting)
    return stage(head, Scene(score, drawn, tuple(said), buttons), "playing game")


def _buttons(
    visit: Visit, match: Match, confirm: Confirm | None, *, is_waiting: bool
) -> tuple[Block, ...]:
    words, turn, moment = visit.words, turn_of(match), match.moment
    main: Block = confirm or group("spacer")
    aid = tool(words("advice.button"), "coach", OpenDialog("advice"), on=moment.is_players_turn)
    if not match.held:
        is_on = is_watching(visit)
        label, icon = ("table.pause", "pause") if is_on else ("table.watch", "turn")
        main = Button(words(label), ("watch", str(not is_on)), style="primary", icon=icon)
        aid = tool(words("table.step"), "replay", ("go-on", turn), on=not is_on)
    elif not is_waiting and not moment.is_players_turn:
        main = Button(words(_onward(moment)), ("go-on", turn), style="primary")
    if moment.ends_deal and moment.before and can_review(match, deal := moment.before.deal_number):
        aid = tool(words("deal-review.button"), "coach", href=visit.link("table", review=str(deal)))
    can_redo = not is_waiting and match.redone() is not None
    return (
        tool(
            words("table.undo"), "undo", ("undo", turn), on=not is_waiting and bool(match.undone())
        ),
        *([tool(words("table.redo"), "redo", ("redo", turn))] if can_redo else []),
        main,
        aid,
        tool(words("table.menu"), "more", ("menu",)),
    )


def _onward(moment: Moment) -> str:
    if not moment.ended:
        return "continue"  # A seat has just been handed to a bot.
    if moment.game.to_move is None:
        return "table.result"
    return "table.next-deal" if moment.ends_deal else "table.next-trick"


PAGE = Page(lambda visit: _table(visit, shown_match(visit)), act, coach.DIALOGS | menu.DIALOGS)
