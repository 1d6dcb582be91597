"""The button that opens a live class, which any of the teacher's tools may offer."""

from dataclasses import replace
from urllib.parse import urlencode

from pore.rooms.live_class.remembered import OpenedClass, note_opened
from pore.rooms.live_class.state import CLASS, Stage, StageSet
from pore.screens.address import Address
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Button
from pore.screens.kit.departures import Depart, depart
from pore.screens.kit.effects import Effects
from pore.screens.kit.plan_links import place_in_plan
from pore.screens.kit.rooms import open_room, opening_request
from pore.screens.visit import Visit

from .subjects import remembered_subject


class OpenClass(Action):
    request: str
    query: str  # The class begins on the /teach page with this query.
    is_afresh: bool = True


def teach_query(visit: Visit) -> str:
    return urlencode({k: v for k, v in visit.address.params.items() if k != "lang"})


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
    note_opened(visit.store, room.code, opened)
    lobby = visit.link("teach", **lobby_params(asked.query))
    return depart(visit, Depart(lobby, "afresh" if asked.is_afresh else None))
