"""The game in play."""

from dataclasses import replace
from functools import partial

from pore.engine.cards import Card
from pore.play.deal_review import can_review
from pore.play.match import Match
from pore.play.moments import Moment
from pore.play.pacing import seconds_shown, seconds_to_read
from pore.play.records import RecordError
from pore.play.tab_at_table import is_watching, set_watching
from pore.play.table_choices import table_options
from pore.play.tips import retire_tips, seen_tips
from pore.screens.kit.actions import Action, AnyCard, OpenDialog
from pore.screens.kit.aid import has_outgrown_badges
from pore.screens.kit.blocks import Block, Button, Countdown
from pore.screens.kit.board import Board
from pore.screens.kit.commentary import commentary, text_of, with_tips
from pore.screens.kit.effects import CLOSE, Effect, Effects, Notice, Open
from pore.screens.visit import Page, Visit
from pore.training.blunders import note_blunder, warns_of

from . import coach, hint, menu
from .parts import beats, board_for, game_stage, guide_for, tool, trick_clock
from .state import Insist, OnTurn, PlayMove, lone_table, shown_match

_TIP_SECONDS = 6  # Each tip makes a table of bots wait this much longer.


class MoveOn(OnTurn):
    pass


class WhyNot(OnTurn):
    card: AnyCard


class Undo(OnTurn):
    pass


class Redo(OnTurn):
    pass


class WatchBots(Action, name="watch"):
    is_on: bool


class OpenTableMenu(Action):
    """Opens the table's menu, and stops the bots."""


def begin(visit: Visit, match: Match) -> list[Effect]:
    return _shown_in_turn(visit, lone_table(visit).begin(match))


def act(visit: Visit, action: Action) -> Effects:
    match = shown_match(visit)
    match action:
        case OnTurn(turn) if turn == match.turn:
            try:
                return _move(visit, match, action)
            except RecordError as error:  # The game has outgrown what a record may hold.
                set_watching(visit.store, False)
                return (Notice("wrong", (error.tell(visit.words),)),)
        case WatchBots(is_on):
            set_watching(visit.store, is_on)
        case OpenTableMenu():
            set_watching(visit.store, False)
            return (Open("table-menu"),)
    return menu.act(visit, action)


def _move(visit: Visit, match: Match, action: OnTurn) -> Effects:
    table, is_players_turn = lone_table(visit), match.moment.is_players_turn
    match action:
        case PlayMove(_, move) if is_players_turn and move in map(str, match.game.legal_moves()):
            if not isinstance(action, Insist) and warns_of(visit.store, match, move):
                return (Open("warning"),)
            note_blunder(visit.learner, match, move)
            _retire_tips(visit, match)
            return _shown_in_turn(visit, table.go_on_from(match.played(move)))
        case WhyNot(_, card):
            return why_not(visit, match.moment, card)
        case MoveOn() if not is_players_turn:
            _retire_tips(visit, match)
            return _shown_in_turn(visit, table.go_on_from(match.stepped()))
        case Undo():
            table.stop_at(match.undone() or match)
        case Redo():
            table.stop_at(match.redone() or match)
    return ()


def why_not(visit: Visit, moment: Moment, card: Card) -> Effects:
    why = guide_for(visit, moment).refusals().get(card)
    return (Notice("tip", (f"{card.symbol}: {why}",)),) if why else ()


def _shown_in_turn(visit: Visit, matches: list[Match]) -> list[Effect]:
    draw = partial(_table, visit, is_waiting=True)
    return [CLOSE, *beats(visit, matches, matches[-1].held, draw)]


def _retire_tips(visit: Visit, match: Match) -> None:
    surprises = _new_surprises(visit, match.moment) if match.held else []
    retire_tips(visit.store, [*_tips(visit, match.moment), *surprises])


def _tips(visit: Visit, moment: Moment) -> dict[str, str]:
    seen, guide = seen_tips(visit.store), guide_for(visit, moment)
    tips = guide.tips(seen)
    if tips or "no-badges" in seen or not moment.is_players_turn:
        return tips
    has_lost_badges = guide.painter(badges=True).badges and has_outgrown_badges(visit, moment)
    return {"no-badges": visit.words("tip.no-badges")} if has_lost_badges else {}


def _new_surprises(visit: Visit, moment: Moment) -> list[str]:
    surprises = guide_for(visit, moment).surprises() if moment.ended else []
    seen = seen_tips(visit.store)
    return [each for each in surprises if each not in seen]


def _pacer(visit: Visit, match: Match, said: str, tips: int) -> Countdown | None:
    """Gives the clock that moves the game on, unless a person is to be waited for."""
    chosen, moment = table_options(visit.store), match.moment
    seconds = seconds_shown(match.cursor, moment.viewpoint, match.held, chosen.pace)
    if not match.held:
        seconds += _TIP_SECONDS * tips
        return Countdown(seconds, MoveOn(match.turn)) if is_watching(visit.store) else None
    if not moment.ended:
        return None
    # A person is left to read anything new, and to look over the end of a deal.
    if tips or moment.ends_deal or _new_surprises(visit, moment):
        return None
    seconds = max(seconds, seconds_to_read(said, chosen.pace))
    return trick_clock(visit, seconds, MoveOn(match.turn))


def _table(visit: Visit, match: Match, *, is_waiting: bool = False) -> Block:
    words, turn, chosen = visit.words, match.turn, table_options(visit.store)
    viewpoint = match.viewpoint(open_hands=chosen.open_hands)
    moment = match.cursor.moment(viewpoint)
    board = board_for(visit, moment, partial(PlayMove, turn), partial(WhyNot, turn))
    tips = {} if is_waiting else _tips(visit, moment)
    told = commentary(words, moment)
    said = with_tips(words, moment, told, tips.values())
    pacer = _pacer(visit, match, text_of(told), len(tips))
    tracker = board.guide.tracker(board.seat_in_hand) if chosen.tracker else None
    buttons = partial(_buttons, visit, match, board, turn, is_waiting=is_waiting)
    drawn = game_stage(visit, board, [tracker], said, buttons, pacer)
    return replace(drawn, sizes={"wait": pacer.seconds}) if pacer else drawn


def _buttons(
    visit: Visit, match: Match, board: Board, turn: str, main: Block, *, is_waiting: bool
) -> tuple[Block, ...]:
    words, moment = visit.words, board.moment
    help_with = "advice" if match.line.description.has_coach else "hint"
    aid = tool(
        words(f"{help_with}.button"), "coach", OpenDialog(help_with), on=moment.is_players_turn
    )
    if not match.held:
        is_on = is_watching(visit.store)
        label, icon = ("table.pause", "pause") if is_on else ("table.watch", "turn")
        main = Button(words(label), WatchBots(not is_on), style="primary", icon=icon)
        aid = tool(words("table.step"), "replay", MoveOn(turn), on=not is_on)
    elif not is_waiting and not moment.is_players_turn:
        main = Button(words(onward(moment)), MoveOn(turn), style="primary onward")
    if moment.ends_deal and can_review(match, deal := moment.table.deal_number):
        aid = tool(words("deal-review.button"), "coach", href=visit.link("table", review=str(deal)))
    can_redo = not is_waiting and match.redone() is not None
    return (
        tool(words("table.undo"), "undo", Undo(turn), on=not is_waiting and bool(match.undone())),
        *([tool(words("table.redo"), "redo", Redo(turn))] if can_redo else []),
        main,
        aid,
        tool(words("table.menu"), "more", OpenTableMenu()),
    )


def onward(moment: Moment) -> str:
    if not moment.ended:
        return "continue"  # A seat has just been handed to a bot.
    if moment.view.to_move is None:
        return "table.result"
    return "table.next-deal" if moment.ends_deal else "table.next-trick"


PAGE = Page(
    lambda visit: _table(visit, shown_match(visit)),
    act,
    coach.DIALOGS | hint.DIALOGS | menu.DIALOGS,
)
