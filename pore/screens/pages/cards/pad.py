"""/cards: the score pad."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from pore.language.users_text import clean_name
from pore.play.score_pad import LONGEST_NAME, MOST_ENTRIES, PAD_KEY, Earning, Entry, ScorePad, Table
from pore.screens.kit.actions import Action, CloseDialog, OpenDialog
from pore.screens.kit.blocks import Block, Button, Field, Group, Meter, Text, group, note, verbatim
from pore.screens.kit.commentary import signed
from pore.screens.kit.controls import segments
from pore.screens.kit.departures import Depart
from pore.screens.kit.effects import CLOSE, Effects, Notice
from pore.screens.visit import Dialog, Page, Visit


class PadAction(Action):
    entries: int  # The pad had this many when the tap was offered, so a repeat counts once.


class PadEarn(PadAction):
    side: int
    what: Earning


class PadNextGame(PadAction):
    pass


class PadUndo(PadAction):
    pass


class PadClear(Action):
    table: Table


class PadDealer(Action):
    seat: int


class PadName(Action):
    seat: int
    text: str = ""


def _pad(visit: Visit) -> ScorePad:
    return visit.store.read(PAD_KEY, ScorePad) or ScorePad()


def _act(visit: Visit, action: Action) -> Effects:
    pad, words = _pad(visit), visit.words
    match action:
        case PadAction(entries) if entries != len(pad.entries):
            return ()
        case PadEarn() | PadNextGame() if len(pad.entries) == MOST_ENTRIES:
            return (Notice("wrong", (words("pad.full"),)),)
        case PadEarn(_, side, what) if side >= 0:
            pad = pad.entering(Entry(what=what, side=side))
        case PadNextGame():
            pad = pad.entering(Entry(what="next-game"))
        case PadUndo():
            pad = pad.undone()
        case PadDealer(seat):
            pad = pad.dealt_by(seat)
        case PadName(seat, text):
            if len(name := clean_name(text)) > LONGEST_NAME:
                return (Notice("wrong", (words("pad.long-name", most=LONGEST_NAME),)),)
            pad = pad.naming(seat, name)
        case PadClear(table):
            visit.store.write(PAD_KEY, pad.cleared(table))
            return (CLOSE,) if pad.entries else ()
    visit.store.write(PAD_KEY, pad)
    return ()


def _seat_name(visit: Visit, pad: ScorePad, seat: int) -> str:
    return verbatim(pad.names[seat]) or visit.words("pad.player", count=seat + 1)


def _side_name(visit: Visit, pad: ScorePad, side: int) -> str:
    seats = range(side, pad.rules.seats, pad.rules.sides)
    return visit.words.listing(_seat_name(visit, pad, seat) for seat in seats)


def _draw(visit: Visit) -> Block:
    words, pad = visit.words, _pad(visit)
    standing, count = pad.standing, len(pad.entries)
    players = Button(words("pad.players"), OpenDialog("players"), style="quiet", icon="settings")
    dealer = Text(words("pad.dealer", name=_seat_name(visit, pad, standing.dealer)), "pad-dealer")
    lab = visit.link("teach", view="lab", hands=str(pad.rules.seats))
    judge = Depart(lab, back=visit.link("cards"), label="pad.back")
    return group(
        "page setup score-pad awake",
        group("table-head", Text(words("pad.title"), "title"), players),
        dealer if standing.winner is None else None,
        (_side(visit, pad, side) for side in range(pad.rules.sides)),
        group(
            "pad-last",
            group("feedback", Text(_last_entry(visit, pad), "small")),
            Button(
                words("table.undo"), PadUndo(count), style="quiet", icon="undo", disabled=not count
            ),
        ),
        Button(words("pad.next-game"), PadNextGame(count), style="primary")
        if standing.winner is not None
        else None,
        group(
            "table-menu",
            Button(words("pad.judge"), judge, lab, icon="puzzles"),
            Button(words("script.title"), href=visit.link("cards", view="script"), icon="teach"),
        ),
    )


def _side(visit: Visit, pad: ScorePad, side: int) -> Group:
    words, standing, name = visit.words, pad.standing, _side_name(visit, pad, side)
    left = words("pad.left", count=standing.counters[side])
    buttons = (
        Button(words(f"pad.earn.{what}"), PadEarn(len(pad.entries), side, what))
        for what in get_args(Earning)
    )
    return group(
        "pad-side won" if side == standing.winner else "pad-side",
        group("pad-line", Text(name, "side-name"), Text(left, "pad-left")),
        Meter(standing.counters[side], pad.rules.counters, left, "stack"),
        group("pad-earnings", buttons) if standing.winner is None else None,
        Text(" · ".join(_points(visit, pad, side)), "small") if standing.scores else None,
        label=name,
    )


def _points(visit: Visit, pad: ScorePad, side: int) -> Iterator[str]:
    words, standing = visit.words, pad.standing
    if standing.winner is not None:
        yield words("pad.this-game", points=signed(words.count(standing.scores[-1][side], "point")))
    if standing.winner is None or len(standing.scores) > 1:
        total = signed(words.count(standing.totals[side], "point"))
        yield words("pad.evening", points=total, count=len(standing.scores))


def _last_entry(visit: Visit, pad: ScorePad) -> str:
    words, standing = visit.words, pad.standing
    if not pad.entries or (entry := pad.entries[-1]).what == "next-game":
        return words("pad.how")
    name = _side_name(visit, pad, entry.side)
    told = words(f"pad.told.{entry.what}", name=name, count=standing.put_away)
    return told if standing.winner is None else f"{told} {words('pad.won')}"


def _players(visit: Visit) -> Dialog:
    words, pad = visit.words, _pad(visit)
    tables = segments(
        words("setup.table.label"),
        {table: words(f"setup.table.{table}.name") for table in get_args(Table)},
        pad.table,
        partial(OpenDialog, "new-evening") if pad.entries else PadClear,
    )
    seats = range(pad.rules.seats)
    names = (
        Field(label, PadName(seat), words("pad.save"), pad.names[seat], label, is_setting=True)
        for seat in seats
        if (label := words("pad.player", count=seat + 1))
    )
    numbers = {seat: str(seat + 1) for seat in seats}
    return Dialog.of(
        words("pad.players"),
        tables,
        Text(words("pad.seating.teams" if pad.table == "four" else "pad.seating.alone"), "small"),
        names,
        Text(words("pad.who-deals"), "label"),
        segments(words("pad.who-deals"), numbers, pad.standing.dealer, PadDealer),
        Button(words("pad.done"), CloseDialog(), style="primary"),
        Button(words("pad.new-evening"), OpenDialog("new-evening", pad.table), icon="trash")
        if pad.entries
        else None,
    )


def _new_evening(visit: Visit) -> Dialog:
    words = visit.words
    table = next((each for each in get_args(Table) if each == visit.subject), _pad(visit).table)
    return Dialog.of(
        words("pad.new-evening"),
        note("tip", "", words("pad.clears")),
        Button(words("pad.keep"), CloseDialog(), style="primary"),
        Button(words("pad.clear"), PadClear(table), style="danger", icon="trash"),
    )


PAGE = Page(_draw, _act, {"players": _players, "new-evening": _new_evening})
