"""The menu of a game in play, and the sandbox one step further in."""

from pore.play.deal_review import can_review, deals_finished
from pore.play.match import Level, Match
from pore.play.moments import NEUTRAL
from pore.play.tab_at_table import set_choosing
from pore.play.table_choices import changed, copy_to_editor, set_option, table_options
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, Button, Group, Text, group
from pore.screens.kit.controls import segments, switch
from pore.screens.kit.effects import CLOSE, Effects, Goto
from pore.screens.kit.names import seat_name
from pore.screens.visit import Dialog, Visit

from . import sharing
from .parts import pace_row, row
from .state import SetOption, about_match, current_match, lone_table


class NewGame(Action):
    pass


class TakeSeats(Action):
    seats: tuple[int, ...]


class ChangeBots(Action):
    level: Level


class EditPosition(Action):
    pass


def act(visit: Visit, action: Action) -> Effects:
    match action, current_match(visit):
        case SetOption(name, value), _:
            set_option(visit.store, name, value)
        case NewGame(), _:
            set_choosing(visit.store, True)
            return (CLOSE,)
        case TakeSeats(seats), Match() as current:
            lone_table(visit).save(changed(current, seats=seats))
        case ChangeBots(level), Match() as current:
            lone_table(visit).save(changed(current, bot=level))
        case EditPosition(), Match() as current if _can_edit(current):
            copy_to_editor(visit.store, current)
            return (Goto(visit.link("table", view="position")),)
        case _, current:
            return sharing.act(visit, action, current.record if current else None)
    return ()


def _switches(visit: Visit, *names: str) -> Group:
    words, is_on = visit.words, table_options(visit.store).is_on
    switches = (
        switch(words(f"sandbox.option.{name}"), SetOption(name, not is_on(name)), is_on(name))
        for name in names
    )
    return group("table-switches", switches)


def player_options(visit: Visit, *, has_coach: bool) -> list[Block]:
    names = ("sound", "moves_on", "warn") if has_coach else ("sound", "moves_on")
    return [_switches(visit, *names), pace_row(visit)]


def sandbox_options(visit: Visit, *, has_coach: bool) -> Group:
    return _switches(visit, *(("open_hands", "tracker") if has_coach else ("open_hands",)))


def _can_edit(match: Match) -> bool:
    return match.line.description.has_positions and not match.game.score


def _seats(visit: Visit, match: Match) -> Group:
    words, game, held = visit.words, match.game, set(match.held)
    buttons = (
        Button(
            seat_name(words, game, seat, NEUTRAL),
            TakeSeats(tuple(sorted(held ^ {seat}))),
            style="segment",
            icon="right" if seat in held else "",
            pressed=seat in held,
        )
        for seat in range(game.seats)
    )
    return group(
        "field",
        Text(words("sandbox.seats"), "label"),
        group("segments", buttons, label=words("sandbox.seats")),
        Text(words("sandbox.about-seats"), "small"),
    )


def _menu(visit: Visit, match: Match) -> Dialog:
    words, game, deal = visit.words, match.line.description, deals_finished(match)
    rules = Button(words("nav.rules"), href=visit.link("family", game=game.id), icon="rules")
    review = visit.link("table", review=str(deal))
    onward = group(
        "table-menu",
        Button(words("table.new-game"), NewGame(), icon="new"),
        Button(words("record.share"), OpenDialog("share"), icon="link"),
        rules if game.needs_introduction else None,
        Button(words("deal-review.last"), href=review, icon="coach")
        if can_review(match, deal)
        else None,
    )
    sandbox = Button(
        words("sandbox.title"), OpenDialog("table-sandbox"), style="quiet", icon="more"
    )
    options = player_options(visit, has_coach=game.has_coach)
    return Dialog.of(words("table.menu"), onward, options, sandbox)


def _sandbox(visit: Visit, match: Match) -> Dialog:
    words, game = visit.words, match.line.description
    edit = Button(
        words("sandbox.edit"), EditPosition(), icon="table", disabled=not _can_edit(match)
    )
    onward = group(
        "table-menu",
        Button(words("record.replay"), href=sharing.link(visit, match.record), icon="replay"),
        edit if game.has_positions else None,
        sharing.upload_button(visit),
    )
    label = words("setup.bot.label")
    levels = {n: words(f"setup.bot.{n}.name") for n in game.levels}
    bots = row(label, segments(label, levels, match.level, ChangeBots))
    switches = sandbox_options(visit, has_coach=game.has_coach)
    return Dialog.of(words("sandbox.title"), onward, switches, bots, _seats(visit, match))


DIALOGS = {
    "table-menu": about_match(_menu),
    "table-sandbox": about_match(_sandbox),
    "share": about_match(lambda visit, match: sharing.dialog(visit, match.record)),
}
