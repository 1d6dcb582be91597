"""A friends' table, as one of its members sees it."""

from functools import partial

from pore.play.deal_review import can_review
from pore.play.shared_game import note_visit
from pore.play.table_choices import changed, set_option, with_choice
from pore.rooms import tables
from pore.rooms.codes import free_name
from pore.rooms.room import Renamed
from pore.rooms.tables import Said, table_in
from pore.screens.kit import phone_access
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, group
from pore.screens.kit.claims import AnswerClaim
from pore.screens.kit.effects import CLOSE, Effects, Goto
from pore.screens.kit.room_page import Inside, RoomPage
from pore.screens.kit.rooms import watch
from pore.screens.pages.table import keep_or_replace, sharing
from pore.screens.pages.table.one_seat import OneSeat
from pore.screens.pages.table.parts import guide_for, last_trick_dialog, tool
from pore.screens.pages.table.setup_choices import ChooseGame, ChooseSetup
from pore.screens.pages.table.state import PlayMove, SetOption, lone_table
from pore.screens.visit import Dialog, Visit

from . import in_class, lobby, other_browser, seats
from .taps import (
    BackToClass,
    BeginGame,
    GiveSeat,
    RenameSelf,
    ReviewOwnGame,
    Say,
    Sit,
    TakeSeatBack,
)


def _settle(inside: Inside) -> None:
    visit = inside.visit
    note_visit(visit.store, inside.room.code)
    in_class.settle(inside)
    if seat := seats.own_seat(inside):
        seat.follower.keep_up(visit.store, visit.now.timestamp())


def _draw(inside: Inside) -> Block:
    visit, table, seat = inside.visit, table_in(inside.room), seats.own_seat(inside)
    if call := in_class.call(inside):
        return group("page", call)
    present = inside.present()
    if seat is None or (seat.is_caught_up and not table.is_playing):
        return lobby.draw(inside, seat, present)
    tools = (
        tool(visit.words("friends.say"), "notes", OpenDialog("phrases")),
        tool(visit.words("friends.seats"), "more", OpenDialog("seats")),
    )
    return seat.draw(table.turn, tools, seats.news(inside, present), watch(inside.room))


def _act(inside: Inside, action: Action) -> Effects:
    seat, setup = seats.own_seat(inside), table_in(inside.room).setup
    match action:
        case PlayMove(turn, move):
            if seat:
                seat.retire_tips()
            inside.act(lambda room, me: tables.move(room, me, turn, move))
        case BeginGame(after_round):
            inside.act(lambda room, me: tables.begin(room, me, after_round))
        case Sit(place):
            inside.act(lambda room, me: tables.sit(room, me, place))
        case ChooseSetup(name, value):
            inside.act(lambda room, _: tables.set_up(room, with_choice(setup, name, value)))
        case ChooseGame(game, players):
            inside.act(
                lambda room, _: tables.set_up(room, changed(setup, game=game, players=players))
            )
        case GiveSeat(place, to):
            present, now = inside.present(), inside.now()
            inside.act(lambda room, me: tables.give_seat(room, me, place, to, present, now))
            return (CLOSE,)
        case SetOption(name, value):
            set_option(inside.visit.store, name, value)
        case TakeSeatBack():
            inside.act(tables.take_seat_back)
        case BackToClass():
            return in_class.go_back(inside)
        case AnswerClaim():
            other_browser.answer(inside, action)
            return (CLOSE,)
        case RenameSelf(text) if not in_class.is_pupil(inside):
            inside.act(
                lambda room, me: [Renamed(member=me.id, name=free_name(room, text, of=me.id))]
            )
        case Say(phrase):
            inside.act(lambda _, me: [Said(member=me.id, phrase=phrase, at=inside.now())])
            return (CLOSE,)
        case keep_or_replace.KeepGame():
            return (CLOSE,)
        case _ if seat and table_in(inside.room).is_playing:
            return seat.act(action)
        case _ if seat:
            after_game = partial(_after_game, inside, seat)
            return keep_or_replace.act_or_ask(ReviewOwnGame, after_game, inside.visit, action)
    return ()


def _after_game(inside: Inside, seat: OneSeat, visit: Visit, action: Action) -> Effects:
    if not isinstance(action, ReviewOwnGame):
        return (*seat.act(action), *sharing.act(visit, action, seat.follower.record))
    match = table_in(inside.room).match_of(inside.me.id)
    lone_table(visit).look_back_on(match)
    deal = match.game.deal_number
    return (Goto(visit.link("table", review=str(deal) if can_review(match, deal) else "")),)


def _last_trick(inside: Inside) -> Dialog:
    seat = seats.own_seat(inside)
    return last_trick_dialog(inside.visit, seat.moment) if seat else seats.dialog(inside)


def _ranking(inside: Inside) -> Dialog:
    seat = seats.own_seat(inside) if table_in(inside.room).is_playing else None
    guide = guide_for(inside.visit, seat.moment if seat else lobby.sample_moment(inside))
    return Dialog(inside.visit.words("ranking.title"), guide.ranking())


def _share(inside: Inside) -> Dialog:
    """Shares a game only once it is over, since its record holds the seed."""
    table = table_in(inside.room)
    if table.record is None or table.is_playing:
        return seats.dialog(inside)
    return sharing.dialog(inside.visit, table.record)


PAGE = RoomPage(
    _draw,
    _act,
    {
        "seats": seats.dialog,
        "seat-link": other_browser.link_dialog,
        "phrases": seats.phrases,
        "friends-game": lobby.game_dialog,
        "friends-code": lobby.code_dialog,
        "phones": lambda inside: phone_access.DIALOGS["phones"](inside.visit),
        "last-trick": _last_trick,
        "ranking": _ranking,
        "share": _share,
        "replace": lambda inside: keep_or_replace.DIALOG(inside.visit),
    },
    settle=_settle,
    claimable=other_browser.claimable,
)
