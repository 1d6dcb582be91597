"""/table?game=…: a record, move by move. The learner's own game is left alone."""

from functools import lru_cache

from pore.play.match import Match
from pore.play.moments import NEUTRAL
from pore.play.records import GAME_PARAM, GameRecord, RecordError, record_from_params, record_params
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, Button, Text, group, note
from pore.screens.kit.effects import CLOSE, Effects, Goto
from pore.screens.kit.names import seat_name
from pore.screens.kit.start_links import present_link
from pore.screens.visit import Dialog, Page, Visit

from . import playing, sharing
from .parts import refusal, tool
from .state import chosen_setup, current_match
from .stepping import Stepper, StepReplay


class JumpToDeal(Action):
    place: str  # a deal's number, or "end"


class PlayOn(Action):
    seat: int


@lru_cache(maxsize=64)
def _record(code: str) -> GameRecord:
    return record_from_params({GAME_PARAM: code})


def stepper_of(visit: Visit) -> Stepper:
    """Raises RecordError."""
    record = _record(visit.param(GAME_PARAM))
    return Stepper(visit, record, range(len(record.moves)), NEUTRAL)


def _act(visit: Visit, action: Action) -> Effects:
    try:
        stepper = stepper_of(visit)
    except RecordError:
        return ()
    record = stepper.record
    match action:
        case StepReplay():
            stepper.act(action)
        case JumpToDeal(place) if place in (places := _places(stepper)):
            stepper.go_to(places[place], paused=place == "end" and not record.game.winners)
            return (CLOSE,)
        case PlayOn(seat) if 0 <= seat < record.game.seats:
            playing.begin(visit, _taken_over(visit, record.upto(stepper.count), seat))
            return (Goto(visit.link("table")),)
    return sharing.act(visit, action, record)


def _taken_over(visit: Visit, record: GameRecord, seat: int) -> Match:
    """The moves so far stay open to review: one's own if it is one's game, or else the seat's."""
    made, seats = len(record.moves), tuple(record.game.seats_held_with(seat))
    bot = chosen_setup(visit).bot
    chosen = {count for count in range(made) if record.after(count).to_move in seats}
    if (own := current_match(visit)) and own.line.upto(made) == record:
        bot = own.bot
        chosen = {count for count in own.chosen if count < made} or chosen
    return Match(line=record, made=made, bot=bot, seats=seats, chosen=tuple(sorted(chosen)))


def _draw(visit: Visit) -> Block:
    words = visit.words
    try:
        stepper = stepper_of(visit)
    except RecordError as error:
        return refusal(visit, error)
    present = present_link(visit, **record_params(stepper.record))
    has_moves = bool(stepper.moves)
    can_play_on = stepper.moment.view.to_move is not None
    tools: list[Block] = [
        tool(words("record.play-on"), "hand", OpenDialog("play-on"), on=can_play_on),
        tool(words("record.present"), "teach", href=present if has_moves else "", on=has_moves),
        tool(words("table.menu"), "more", OpenDialog("replay-menu")),
    ]
    return stepper.draw(words("record.title"), visit.link("table"), tools)


def _places(stepper: Stepper) -> dict[str, int]:
    """The move count at the start of each deal, and at the end."""
    starts: dict[str, int] = {}
    for count, game in enumerate(stepper.record.games()):
        starts.setdefault(str(game.deal_number), count)
    return starts | {"end": stepper.moves.stop}


def _menu(visit: Visit) -> Dialog:
    words, stepper = visit.words, stepper_of(visit)
    jumps = (
        Button(
            words("record.end") if place == "end" else words("table.deal-number", count=place),
            JumpToDeal(place),
            style="quiet",
        )
        for place in _places(stepper)
    )
    return Dialog.of(
        words("table.menu"),
        group("field", Text(words("record.jump"), "label"), group("tags", jumps)),
        sharing.dialog(visit, stepper.record).body,
        sharing.upload_button(visit),
    )


def _play_on(visit: Visit) -> Dialog:
    stepper = stepper_of(visit)
    words, game, current = visit.words, stepper.record.game, current_match(visit)
    people = sorted({tuple(game.seats_held_with(seat)) for seat in range(game.seats)})
    buttons = (
        Button(
            words.listing(seat_name(words, game, seat, NEUTRAL) for seat in seats),
            PlayOn(seats[0]),
            style="primary" if stepper.moment.view.to_move in seats else "plain",
        )
        for seats in people
    )
    warning = note("tip", "", words("record.replaces")) if current and not current.is_over else None
    body = group("fields", warning, Text(words("record.which-seat")), group("table-menu", buttons))
    return Dialog(words("record.play-on-title"), body)


PAGE = Page(_draw, _act, {"replay-menu": _menu, "play-on": _play_on})
