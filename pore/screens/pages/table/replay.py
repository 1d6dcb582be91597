"""/table?game=…: a record, move by move. The learner's own game is left alone."""

from collections.abc import Callable
from functools import lru_cache

from pore.play.moments import NEUTRAL
from pore.play.records import GAME_PARAM, GameRecord, RecordError, record_from_params, record_params
from pore.play.replaying import Playback
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, Button, Text, group, note
from pore.screens.kit.departures import presenting
from pore.screens.kit.effects import CLOSE, Effects, Goto
from pore.screens.kit.names import seat_name
from pore.screens.visit import Dialog, Page, Visit

from . import sharing
from .parts import refusal, tool
from .state import current_match, lone_table
from .stepping import Stepper, StepReplay


class JumpToDeal(Action):
    place: str  # It is a deal's number, or "end".


class PlayOn(Action):
    seat: int


@lru_cache(maxsize=64)
def _record(code: str) -> GameRecord:
    return record_from_params({GAME_PARAM: code})


def stepper_of(visit: Visit) -> Stepper:
    """Gives the stepper for the game in the address, or raises RecordError."""
    record = _record(visit.param(GAME_PARAM))
    return Stepper(visit, Playback(visit.store, record, range(len(record.moves))), NEUTRAL)


def _act(visit: Visit, action: Action) -> Effects:
    try:
        stepper = stepper_of(visit)
    except RecordError:
        return ()
    record = stepper.replay.record
    match action:
        case StepReplay():
            stepper.act(action)
        case JumpToDeal(place) if place in (places := stepper.replay.landmarks()):
            stepper.replay.go_to(places[place])
            return (CLOSE,)
        case PlayOn(seat) if 0 <= seat < record.game.seats:
            lone_table(visit).take_over(record.upto(stepper.count), seat)
            return (Goto(visit.link("table")),)
    return sharing.act(visit, action, record)


def _draw(visit: Visit) -> Block:
    words = visit.words
    try:
        stepper = stepper_of(visit)
    except RecordError as error:
        return refusal(visit, error)
    present = presenting(visit, **record_params(stepper.replay.record))
    has_moves = bool(stepper.replay.moves)
    present_href = present.to if has_moves else ""  # A link cannot be disabled.
    can_play_on = stepper.moment.view.to_move is not None
    tools: list[Block] = [
        tool(words("record.play-on"), "hand", OpenDialog("play-on"), on=can_play_on),
        tool(words("record.present"), "teach", present, present_href, on=has_moves),
        tool(words("table.menu"), "more", OpenDialog("replay-menu")),
    ]
    return stepper.draw(words("record.title"), visit.link("table"), tools)


def _about_record(make: Callable[[Visit, Stepper], Dialog]) -> Callable[[Visit], Dialog]:
    """Wraps a dialog so that it says so if the address holds no game, as after a late tap."""

    def dialog(visit: Visit) -> Dialog:
        try:
            stepper = stepper_of(visit)
        except RecordError:
            return Dialog.of(visit.words("table.moved-on"))
        return make(visit, stepper)

    return dialog


def _menu(visit: Visit, stepper: Stepper) -> Dialog:
    words = visit.words
    jumps = (
        Button(
            words("record.end") if place == "end" else words("table.deal-number", count=place),
            JumpToDeal(place),
            style="quiet",
        )
        for place in stepper.replay.landmarks()
    )
    return Dialog.of(
        words("table.menu"),
        group("field", Text(words("record.jump"), "label"), group("tags", jumps)),
        sharing.dialog(visit, stepper.replay.record).body,
        sharing.upload_button(visit),
    )


def _play_on(visit: Visit, stepper: Stepper) -> Dialog:
    words, game, current = visit.words, stepper.replay.record.game, current_match(visit)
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


PAGE = Page(_draw, _act, {"replay-menu": _about_record(_menu), "play-on": _about_record(_play_on)})
