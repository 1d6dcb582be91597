"""/table?view=pass: one phone passed round, with the hand covered between turns."""

from collections.abc import Iterable

from pore.play import passed_phone
from pore.play.moments import NEUTRAL, Moment
from pore.play.passed_phone import moves_made, passed_game
from pore.play.records import GameRecord
from pore.play.shared_game import due_place, place_of, places_at
from pore.play.tab_at_table import set_choosing
from pore.play.table_choices import chosen_setup, set_option
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Face, Text, group, note
from pore.screens.kit.effects import Effects, Goto
from pore.screens.kit.names import seat_name
from pore.screens.visit import Page, Visit

from . import sharing
from .one_seat import OneSeat
from .parts import final_score, guide_for, pace_row, table_head, tool
from .state import PlayMove, SetOption


class BeginPassing(Action):
    people: tuple[int, ...]
    replaced: int | None = None  # The game that it ends has this many moves.


class Uncover(Action):
    moves: int


class ChooseOtherGame(Action):
    pass


def _name(visit: Visit, record: GameRecord, seat: int) -> str:
    return seat_name(visit.words, record.game, place_of(record.game, seat), NEUTRAL)


def shown_seat(visit: Visit) -> OneSeat | None:
    if (holder := passed_phone.holder(visit.store, visit.now.timestamp())) is None:
        return None
    seats = range(holder.record.rules.seats)
    return OneSeat(visit, holder, tuple(_name(visit, holder.record, seat) for seat in seats))


def _draw(visit: Visit) -> Block:
    words, game = visit.words, passed_game(visit.store)
    if game is None or visit.param("people"):
        return _choosing(visit)
    again = _people_link(visit, game.people)
    if seat := shown_seat(visit):
        return seat.draw(
            str(len(game.line.moves)), [tool(words("table.new-game"), "new", href=again)]
        )
    if (due := due_place(game.line)) is None:
        return group(
            "page finale table-finale",
            final_score(visit, Moment(game.line.game, viewpoint=NEUTRAL), game.line),
            Button(words("record.replay"), href=sharing.link(visit, game.line), icon="replay"),
            Button(words("result.again"), href=again, style="primary"),
        )
    name = _name(visit, game.line, due)
    return group(
        "page finale roomy",
        group("banner", group("cards spread", [Face("back")] * 3)),
        Text(words("passing.pass-to", name=name), "title"),
        Text(words("passing.covered"), "lead"),
        Button(words("passing.uncover", name=name), Uncover(len(game.line.moves)), style="primary"),
    )


def _people_link(visit: Visit, people: Iterable[int]) -> str:
    return visit.link("table", view="pass", people="".join(map(str, sorted(people))))


def _place_switch(visit: Visit, start: GameRecord, people: tuple[int, ...], place: int) -> Button:
    who = visit.words.phrase("passing.person" if place in people else "passing.bot")
    return Button(
        visit.words("passing.seat", name=_name(visit, start, place), who=who),
        href=_people_link(visit, {*people} ^ {place}),
        icon="right" if place in people else "",
    )


def _choosing(visit: Visit) -> Block:
    words, game = visit.words, passed_game(visit.store)
    start = GameRecord(chosen_setup(visit.store).rules_of_game(), 0)
    places = range(places_at(start.game))
    people = tuple(p for p in places if str(p) in visit.param("people")) or tuple(places)
    switches = (_place_switch(visit, start, people, place) for place in places)
    title = guide_for(visit, Moment(start.game, viewpoint=NEUTRAL)).title()
    is_going = game is not None and due_place(game.line) is not None
    begin = BeginPassing(people, moves_made(visit.store))
    return group(
        "page setup",
        table_head(visit, words("passing.title")),
        Text(words("passing.about"), "lead"),
        Button(title, ChooseOtherGame(), icon="settings"),
        group("table-menu", switches),
        Text(words("passing.teams"), "small") if start.game.sides < len(places) else None,
        pace_row(visit),
        note("tip", "", words("passing.replaces")) if is_going else None,
        group(
            "buttons",
            Button(words("setup.resume"), href=visit.link("table", view="pass"))
            if is_going
            else None,
            Button(words("setup.start"), begin, style="primary"),
        ),
    )


def _act(visit: Visit, action: Action) -> Effects:
    store, made = visit.store, moves_made(visit.store)
    match action:
        case ChooseOtherGame():
            set_choosing(visit.store, True)
            return (Goto(visit.link("table")),)
        case SetOption(name, value):
            set_option(store, name, value)
        case BeginPassing(people, replaced) if people and replaced == made:
            passed_phone.begin(store, people)
            return (Goto(visit.link("table", view="pass"), replace=True),)
        case Uncover(moves) if moves == made:
            passed_phone.uncover(store)
        case PlayMove(turn, move) if turn == str(made):
            passed_phone.play(store, move)
        case _ if seat := shown_seat(visit):
            return seat.act(action)
    return ()


def _settle(visit: Visit) -> None:
    passed_phone.keep_up(visit.store, visit.now.timestamp())


PAGE = Page(_draw, _act, settle=_settle)
