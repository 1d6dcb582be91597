"""The menu of a game in play: what is shown, who plays which seat, and ways onward."""

from pore.bots import LEVELS
from pore.play.deal_review import can_review, deals_finished
from pore.play.match import Match
from pore.play.moments import NEUTRAL
from pore.play.position_draft import DRAFT_KEY, Draft
from pore.play.table_options import OPTIONS_KEY, PACES
from pore.screens.kit.actions import OpenDialog
from pore.screens.kit.blocks import Action, Block, Button, Group, Text, group
from pore.screens.kit.effects import CLOSE, Effects, Goto
from pore.screens.kit.names import seat_name
from pore.screens.visit import Dialog, Visit

from . import sharing
from .parts import row, segments
from .state import (
    SETUP_KEY,
    about_match,
    changed,
    chosen_setup,
    current_match,
    options,
    save_match,
    set_choosing,
)


def act(visit: Visit, action: Action) -> Effects:
    match action, current_match(visit):
        case ("option", name, value), _:
            visit.store.write(OPTIONS_KEY, changed(options(visit), **{name: value}))
        case ("new-game",), _:
            set_choosing(visit, True)
            return (CLOSE,)
        case ("seats", *seats), Match() as current:
            save_match(visit, changed(current, seats=seats))
        case ("bot", level), Match() as current:
            save_match(visit, changed(current, bot=level))
        case ("edit",), Match() as current if current.game.to_move is not None:
            _edit(visit, current)
            return (Goto(visit.link("table", view="position")),)
        case _, current:
            return sharing.act(visit, action, current.record if current else None)
    return ()


def option_fields(visit: Visit) -> list[Block]:
    words, chosen = visit.words, options(visit)
    switches = (
        Button(
            words(f"sandbox.option.{name}"),
            ("option", name, str(not getattr(chosen, name))),
            style="switch",
            pressed=getattr(chosen, name),
        )
        for name in ("open_hands", "tracker", "warn")
    )
    label, paces = words("sandbox.pace.label"), {p: words(f"sandbox.pace.{p}") for p in PACES}
    pace = segments(label, paces, chosen.pace, lambda value: ("option", "pace", value))
    return [group("table-switches", switches), row(label, pace)]


def _edit(visit: Visit, match: Match) -> None:
    rules = match.line.rules
    start_of_trick = (match.made - match.paused) // rules.seats * rules.seats
    visit.store.write(DRAFT_KEY, Draft.of(match.line.after(start_of_trick), match.seats))
    names = ("table", "chain", "worthless_sets_score", "last_seat_barks")
    house = {name: getattr(rules, name) for name in names}
    visit.store.write(SETUP_KEY, changed(chosen_setup(visit), bot=match.bot, **house))


def _seats(visit: Visit, match: Match) -> Group:
    words, rules, held = visit.words, match.line.rules, set(match.held)
    buttons = (
        Button(
            seat_name(words, rules, seat, NEUTRAL),
            ("seats", *map(str, sorted(held ^ {seat}))),
            style="segment",
            icon="right" if seat in held else "",
            pressed=seat in held,
        )
        for seat in range(rules.seats)
    )
    return group(
        "field",
        Text(words("sandbox.seats"), "label"),
        group("segments", buttons, label=words("sandbox.seats")),
        Text(words("sandbox.about-seats"), "small"),
    )


def _menu(visit: Visit, match: Match) -> Dialog:
    words, deal = visit.words, deals_finished(match)
    review = visit.link("table", review=str(deal))
    onward = group(
        "table-menu",
        Button(words("table.new-game"), ("new-game",), icon="new"),
        Button(words("record.share"), OpenDialog("share"), icon="link"),
        Button(words("record.replay"), href=sharing.link(visit, match.record), icon="replay"),
        Button(words("sandbox.edit"), ("edit",), icon="table", disabled=bool(match.game.score)),
        sharing.upload_button(visit),
        Button(words("deal-review.last"), href=review, icon="coach")
        if can_review(match, deal)
        else Button(words("deal-review.last"), icon="coach", disabled=True),
    )
    label, levels = words("setup.bot.label"), {n: words(f"setup.bot.{n}.name") for n in LEVELS}
    bots = row(label, segments(label, levels, match.bot, lambda level: ("bot", level)))
    body = group("fields", onward, option_fields(visit), bots, _seats(visit, match))
    return Dialog(words("table.menu"), body)


DIALOGS = {
    "menu": about_match(_menu),
    "share": about_match(lambda visit, match: sharing.dialog(visit, match.record)),
}
