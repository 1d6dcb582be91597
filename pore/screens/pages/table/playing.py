"""The game in play."""

from functools import partial

from pore.play.deal_review import can_review
from pore.play.match import Match
from pore.play.moments import Moment, Viewpoint, is_secret, moment_of
from pore.play.records import RecordError
from pore.play.shared_game import WAY_BACK_KEY
from pore.play.tips import TIPS_KEY, TipsSeen
from pore.screens.kit.actions import Action, AnyCard, OpenDialog
from pore.screens.kit.blocks import Block, Button, Countdown, note
from pore.screens.kit.board import Board
from pore.screens.kit.commentary import commentary, headline_only
from pore.screens.kit.effects import CLOSE, Beat, Effect, Effects, Notice, Open
from pore.screens.kit.guide import guide_to
from pore.screens.visit import Page, Visit

from . import coach, menu
from .parts import board_for, game_stage, tool
from .state import (
    Insist,
    OnTurn,
    PlayMove,
    is_watching,
    options,
    save_match,
    set_choosing,
    set_watching,
    shown_match,
)

# Left to itself, a finished trick stays for as long as this many moves, and a tip longer.
_TRICK_MOVES, _DEAL_MOVES, _TIP_SECONDS = 4, 7, 6


class MoveOn(OnTurn):
    pass


class WhyNot(OnTurn):
    card: AnyCard


class Undo(OnTurn):
    pass


class Redo(OnTurn):
    pass


class Watch(Action):
    is_on: bool


class OpenTableMenu(Action):
    """It also stops the bots."""


def begin(visit: Visit, match: Match) -> list[Effect]:
    visit.store.remove(WAY_BACK_KEY)  # One who plays alone has left the friends' table.
    set_choosing(visit, False)
    set_watching(visit, not match.held)
    return _go_to(visit, match)


def act(visit: Visit, action: Action) -> Effects:
    match = shown_match(visit)
    match action:
        case OnTurn(turn) if turn == match.turn:
            try:
                return _move(visit, match, action)
            except RecordError as error:  # The game has outgrown what a record may hold.
                set_watching(visit, False)
                return (Notice("wrong", (error.tell(visit.words),)),)
        case Watch(is_on):
            set_watching(visit, is_on)
        case OpenTableMenu():
            set_watching(visit, False)
            return (Open("table-menu"),)
    return menu.act(visit, action)


def _move(visit: Visit, match: Match, action: OnTurn) -> Effects:
    is_players_turn = match.moment.is_players_turn
    match action:
        case PlayMove(_, move) if is_players_turn and move in map(str, match.game.legal_moves()):
            if not isinstance(action, Insist) and coach.warns_of(visit, match, move):
                return (Open("warning"),)
            coach.note_blunder(visit, match, move)
            _retire_tips(visit, match)
            return _go_to(visit, match.played(move))
        case WhyNot(_, card) if why := guide_to(visit.words, match.moment).refusals().get(card):
            return (Notice("tip", (f"{card.symbol}: {why}",)),)
        case MoveOn() if not is_players_turn:
            _retire_tips(visit, match)
            return _go_to(visit, match.stepped())
        case Undo() | Redo():
            set_watching(visit, False)
            there = match.undone() if isinstance(action, Undo) else match.redone()
            save_match(visit, there or match)
    return ()


def _go_to(visit: Visit, match: Match) -> list[Effect]:
    *on_the_way, final = match.with_replies()
    save_match(visit, final)
    pause = options(visit).move_milliseconds
    seen = (m for m in on_the_way if not is_secret(final.line, m.made, Viewpoint(m.seats)))
    return [CLOSE, *(Beat(_table(visit, each, is_waiting=True), pause) for each in seen)]


def _seen_tips(visit: Visit) -> tuple[str, ...]:
    return (visit.store.read(TIPS_KEY, TipsSeen) or TipsSeen()).tips


def _retire_tips(visit: Visit, match: Match) -> None:
    if shown := guide_to(visit.words, match.moment).tips(_seen_tips(visit)):
        visit.store.write(TIPS_KEY, TipsSeen(tips=(*_seen_tips(visit), *shown)))


def _table(visit: Visit, match: Match, *, is_waiting: bool = False) -> Block:
    words, turn, chosen = visit.words, match.turn, options(visit)
    viewpoint = match.viewpoint(open_hands=chosen.open_hands)
    moment = moment_of(match.line, match.made, paused=match.paused, viewpoint=viewpoint)
    play, why_not = partial(PlayMove, turn), partial(WhyNot, turn)
    board = board_for(visit, moment, play, why_not)
    tips = {} if is_waiting else board.guide.tips(_seen_tips(visit))
    said: list[Block] = [commentary(words, moment)]
    if tips:
        # The tip says how to play, but it cannot say why a trick was lost.
        said = said if moment.ended else [headline_only(words, moment)]
        said.append(note("tip", "", *tips.values()))
    # A person is left to read a tip, and to look over the end of a deal.
    moves_on = chosen.moves_on and moment.ended and not (tips or moment.ends_deal)
    pacer = None
    if moves_on if match.held else is_watching(visit):
        moves = _DEAL_MOVES if moment.ends_deal else _TRICK_MOVES if moment.ended else 1
        seconds = moves * chosen.move_milliseconds / 1000 + _TIP_SECONDS * len(tips)
        pacer = Countdown(seconds, MoveOn(turn))
    tracker = board.guide.tracker(board.seat_in_hand) if chosen.tracker else None
    buttons = partial(_buttons, visit, match, board, turn, is_waiting=is_waiting)
    return game_stage(visit, board, [tracker], said, buttons, pacer)


def _buttons(
    visit: Visit, match: Match, board: Board, turn: str, main: Block, *, is_waiting: bool
) -> tuple[Block, ...]:
    words, moment = visit.words, board.moment
    aid = tool(words("advice.button"), "coach", OpenDialog("advice"), on=moment.is_players_turn)
    if not match.held:
        is_on = is_watching(visit)
        label, icon = ("table.pause", "pause") if is_on else ("table.watch", "turn")
        main = Button(words(label), Watch(not is_on), style="primary", icon=icon)
        aid = tool(words("table.step"), "replay", MoveOn(turn), on=not is_on)
    elif not is_waiting and not moment.is_players_turn:
        main = Button(words(onward(moment)), MoveOn(turn), style="primary")
    if moment.ends_deal and can_review(match, deal := moment.table.deal_number):
        aid = tool(words("deal-review.button"), "coach", href=visit.link("table", review=str(deal)))
    can_redo = not is_waiting and match.redone() is not None
    return (
        tool(words("table.undo"), "undo", Undo(turn), on=not is_waiting and bool(match.undone())),
        *([tool(words("table.redo"), "redo", Redo(turn))] if can_redo else []),
        main,
        *([aid] if match.line.description.has_coach or not match.held else []),
        tool(words("table.menu"), "more", OpenTableMenu()),
    )


def onward(moment: Moment) -> str:
    if not moment.ended:
        return "continue"  # A seat has just been handed to a bot.
    if moment.view.to_move is None:
        return "table.result"
    return "table.next-deal" if moment.ends_deal else "table.next-trick"


PAGE = Page(lambda visit: _table(visit, shown_match(visit)), act, coach.DIALOGS | menu.DIALOGS)
