"""A pupil's phone. It shows what the teacher has put on the stage."""

from pore.engine.ranking import TRUMPS
from pore.rooms.live_class.remembered import attend, attending, note_joined
from pore.rooms.live_class.state import class_in
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Children, Countdown, Group, Text, group, verbatim
from pore.screens.kit.cards import Painter
from pore.screens.kit.effects import Effects, Goto
from pore.screens.kit.homework import homework_tiles
from pore.screens.kit.room_page import Inside
from pore.screens.kit.rooms import watch

from . import following, own_pace

_LESSON_OVER_SECONDS = 24 * 3600  # Last week's slide is not shown as if it were on the screen.
_CALL_SECONDS = 600  # Homework that is opened later than this after a seating is left in peace.


class GoToTable(Action):
    pass


def settle(inside: Inside) -> None:
    note_joined(inside.visit.store, inside.room.code)
    if inside.visit.param("homework"):
        return  # One who is doing homework is not in the lesson.
    inside.present()  # Asking who is there also counts this pupil in.
    attend(inside.visit.store, inside.room.code)


def draw(inside: Inside) -> Block:
    body = _body(inside)
    return group(f"{body.style} pupils-phone awake", body.children, watch(inside.room))


def _body(inside: Inside) -> Group:
    visit, state = inside.visit, class_in(inside.room)
    words, kind = visit.words, state.stage.kind
    if _is_called_from_homework(inside):
        return _to_table(inside)
    if work := own_pace.draw(inside):
        return work
    if visit.param("homework"):
        home = Button(words("nav.home"), href=visit.link(""), style="primary")
        return _waiting(inside, words("homework.gone"), home)
    if kind != "tables" and inside.now() - state.staged_at > _LESSON_OVER_SECONDS:
        return _waiting(inside, words("live.no-lesson"))
    if slide := following.draw(inside, Text(verbatim(inside.me.name), "title")):
        return slide
    if kind != "tables":
        return _waiting(inside, words("live.look-up"))
    if inside.me.id not in state.tables:
        bots = Button(words("home.play"), href=visit.link("table"), style="primary")
        return _waiting(inside, words("live.no-table"), bots)
    return _to_table(inside)


def _has_new_table(inside: Inside) -> bool:
    """One who has come back from their table is not sent off again."""
    table = class_in(inside.room).tables.get(inside.me.id)
    known = attending(inside.visit.store, inside.room.code)
    return table is not None and (known is None or known.table != table)


def _is_called_from_homework(inside: Inside) -> bool:
    state = class_in(inside.room)
    is_seating = state.stage.kind == "tables" and inside.now() - state.staged_at < _CALL_SECONDS
    return bool(inside.visit.param("homework")) and is_seating and _has_new_table(inside)


def _to_table(inside: Inside) -> Group:
    words = inside.visit.words
    return _waiting(
        inside,
        words("live.table-ready"),
        Button(words("live.to-table"), GoToTable(), style="primary"),
        group("pacer", Countdown(0, GoToTable())) if _has_new_table(inside) else None,
    )


def _waiting(inside: Inside, lead: str, *buttons: Children) -> Group:
    return group(
        "page finale",
        group("banner", Painter(inside.visit.words).row(TRUMPS, "spread")),
        Text(verbatim(inside.me.name), "title"),
        Text(lead, "lead"),
        group("button-stack", *buttons),
        group("class-homework", homework_tiles(inside.visit, inside.room, inside.me)),
    )


def act(inside: Inside, action: Action) -> Effects:
    match action:
        case following.Vote():
            following.vote(inside, action)
        case GoToTable() if table := class_in(inside.room).tables.get(inside.me.id):
            attend(inside.visit.store, inside.room.code, table)
            return (Goto(inside.visit.link("join", code=table)),)
        case _:
            return own_pace.act(inside, action)
    return ()
