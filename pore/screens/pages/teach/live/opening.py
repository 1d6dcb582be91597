"""Opening a class with one tap, and finding it again."""

from dataclasses import replace
from urllib.parse import urlencode

from pore.classroom.live import LEADING_KEY, OPENED, Leading, OpenedClass
from pore.rooms.classes import CLASS, Stage, StageSet, pupils_in
from pore.rooms.codes import in_groups
from pore.rooms.limits import RoomError
from pore.screens.address import Address
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Button, Group, Text, group, note
from pore.screens.kit.due import in_figures
from pore.screens.kit.effects import Effects, Goto
from pore.screens.kit.plan_links import place_in_plan
from pore.screens.kit.rooms import open_room, opening_request, room_link
from pore.screens.kit.start_links import START, start_link
from pore.screens.kit.tiles import tile_text
from pore.screens.visit import Visit

from ..subjects import remembered_subject
from .leading import led_code, own_class, teach_query


class OpenClass(Action):
    request: str
    query: str  # of the /teach page that the class begins on
    is_afresh: bool = True


class StopLeading(Action):
    pass


def _codes(visit: Visit) -> list[str]:
    return sorted(key.removeprefix(OPENED) for key in visit.store.entries if key.startswith(OPENED))


def open_button(
    visit: Visit, params: dict[str, str] | None = None, style: str = "plain"
) -> Button | None:
    """Without `params`, the class joins this page where it stands."""
    if not visit.site.has_rooms:
        return None
    query = urlencode(params) if params else teach_query(visit)
    action = OpenClass(opening_request(visit), query, bool(params))
    return Button(visit.words("live.open"), action, style=style, icon="people")


def lobby_params(query: str) -> dict[str, str]:
    params = dict(Address.read(f"teach?{query}").params)
    return params | {"view": "class", "then": params.get("view", "")}


def title_of(visit: Visit, query: str) -> str:
    there = replace(visit, address=Address.read(f"teach?{query}"))
    if place := place_in_plan(there):
        return visit.say(place.plan.title)
    if there.param("open") == "checkup":
        return visit.words("share.checkup")
    subject = remembered_subject(visit, query)
    return subject.title if subject else visit.words("live.open")


def open_class(visit: Visit, asked: OpenClass) -> Effects:
    first = StageSet(stage=Stage(address=asked.query))
    request = f"{asked.request} {asked.query}"
    room = open_room(visit, CLASS, visit.words("live.teacher"), request, first)
    opened = OpenedClass(title=title_of(visit, asked.query), day=visit.now.date())
    visit.store.write(OPENED + room.code, opened)
    visit.store.write(LEADING_KEY, Leading(code=room.code))
    params = {k: v for k, v in lobby_params(asked.query).items() if k != START}
    href = start_link(visit, START, **params) if asked.is_afresh else visit.link("teach", **params)
    return (Goto(href),)


def open_classes(visit: Visit) -> Group | None:
    """The newest first."""
    words, rows = visit.words, []
    troubles: list[Group] = []
    for code in _codes(visit):
        try:
            room = own_class(visit, code)
        except RoomError as error:
            if error.code != "damaged":
                return note("tip", words("live.yours"), error.tell(words))
            title = words("rooms.with-code", code=in_groups(code))
            troubles.append(note("tip", title, error.tell(words)))
            continue
        if room is None or (opened := visit.store.read(OPENED + code, OpenedClass)) is None:
            continue
        is_led = code == led_code(visit)
        about = words(
            "live.summary",
            day=in_figures(visit, opened.day),
            code=in_groups(code),
            count=len(pupils_in(room)),
        )
        led = Text(words("live.is-led"), "small", icon="people") if is_led else None
        row = group(
            "teach-resume",
            tile_text(opened.title, about, led),
            Button(words("live.stop-leading"), StopLeading()) if is_led else None,
            Button(words("live.desk"), href=room_link(visit, room), style="primary"),
            label=opened.title,
        )
        rows.append(((is_led, opened.day), row))
    rows.sort(key=lambda each: each[0], reverse=True)
    heading = Text(words("live.yours"), "heading")
    shelf = [*(row for _, row in rows), *troubles]
    return group("teach-shelf", heading, shelf) if shelf else None
