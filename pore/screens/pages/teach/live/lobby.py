"""/teach?view=class: the class's code on the projector. In a class, it is also `view=share`."""

from dataclasses import replace
from urllib.parse import urlencode

from pore.content.links import LinkError
from pore.rooms.claims import waiting_claims
from pore.rooms.codes import in_groups
from pore.rooms.limits import RoomError
from pore.rooms.live_class.seating import seat_class
from pore.rooms.live_class.state import LiveClass, Stage, class_in, pupils_in
from pore.rooms.room import Room
from pore.screens.kit.actions import Action, CloseDialog, OpenDialog
from pore.screens.kit.blocks import Block, Button, Group, Share, Text, group, verbatim
from pore.screens.kit.claims import claim_rows
from pore.screens.kit.effects import CLOSE, Effects
from pore.screens.kit.phone_access import no_phones, shut_out_button
from pore.screens.kit.plan_links import place_in_plan, way_out
from pore.screens.kit.presenter_tools import tool
from pore.screens.kit.qr import qr_code
from pore.screens.kit.rooms import room_link, rooms_of
from pore.screens.kit.server_address import classroom_url, network_addresses
from pore.screens.visit import Dialog, Page, Visit

from ..class_opening import teach_query, title_of
from ..presenter.links import presenting_in_plan
from ..projector import broken_link, projector
from ..pupils import share
from ..subjects import Subject, remembered_subject
from . import roster
from .leading import AskAgain, Lead, content_of
from .roster import NameClass
from .seating import SeatClass, seat_button


def _subject(visit: Visit) -> Subject | None:
    subject = remembered_subject(visit, teach_query(visit))
    return subject if subject and subject.steps else None


def sets_work(visit: Visit) -> bool:
    """Tells whether what is shared here goes to the class, instead of into a link."""
    page = visit.param("open")
    is_work = page in ("checkup", "table") if page else _subject(visit)
    return bool(is_work and Lead.of(visit).room)


def _set_work(visit: Visit) -> None:
    """Arriving at what is shared sets it for the class."""
    if visit.param("view") != "share":
        return
    lead, query = Lead.of(visit), teach_query(visit)
    if visit.param("open") == "table":
        if lead.room and class_in(lead.room).stage.kind != "tables":
            lead.show(Stage(address=query))
    elif visit.param("open") == "checkup":
        lead.show(Stage(kind="checkup", address=query, asks="checkup"))
    elif subject := _subject(visit):
        content, text = content_of(subject)
        # A pupil's place is a count of steps, so it outlives any edit that keeps their order.
        steps = " ".join(step.id for step in subject.steps) if content else ""
        task = lead.secret_key(urlencode(subject.params), steps)
        lead.show(Stage(kind="task", address=query, content=content, asks=task), text)


def _draw(visit: Visit) -> Block:
    words, place, is_work = visit.words, place_in_plan(visit), visit.param("view") == "share"
    lead = Lead.of(visit)
    params = {k: v for k, v in visit.address.params.items() if k != "then"}
    onward = visit.link("teach", **params | {"view": visit.param("then")})
    if (room := lead.room) is None:
        missing = LinkError("link.no-class") if visit.site.has_rooms else RoomError("off")
        cause = lead.trouble or missing
        return broken_link(visit, cause, Button(words("live.without"), href=onward))
    # No key of a clicker leads out of a plan.
    back, subject = Button(words("back"), href=onward if place else way_out(visit)), _subject(visit)
    desk = tool(words("live.desk"), "people", "p", href=room_link(visit, room))
    forward, offers = Button(words("continue"), href=onward), list[Button]()
    if not is_work and subject and not place and visit.param("then") == "present":
        alone = visit.link("teach", view="share", **subject.params)
        offers.append(Button(words("live.own-pace"), href=alone))
    if is_work:
        forward = Button(desk.label, href=desk.href)
        offers += _work_offers(visit, room, subject)
    if is_work and place:
        back, forward = replace(place.stop(place.at_stop - 1), label=back.label), place.onward
        if visit.param("open") == "table" and pupils_in(room) and not class_in(room).seatings:
            forward, offers = seat_button(visit, room), [place.onward]  # A clicker can reach it.
    title = place.shown_title if is_work and place else title_of(visit, teach_query(visit))
    body = _invitation(lead, room, title, _progress(visit, room) if is_work else None, offers)
    tools = None if forward.href == desk.href else desk
    head = [Text(place.timing, "small") if place else None, *lead.status()]
    return projector(visit, "sharing", body, head=head, tools=tools, back=back, forward=forward)


def _work_offers(visit: Visit, room: Room, subject: Subject | None) -> list[Button]:
    words, state, offers = visit.words, class_in(room), []
    if visit.param("open") == "table":
        return [seat_button(visit, room, "primary")]
    if subject:
        offers.append(presenting_in_plan(visit, subject.params).button(words("live.together")))
    if any(state.run_of(pupil.id).is_done for pupil in pupils_in(room)):
        offers.append(Button(words("live.set-again"), OpenDialog("set-again"), icon="replay"))
    return offers


def _progress(visit: Visit, room: Room) -> str | None:
    state, pupils = class_in(room), pupils_in(room)
    if state.stage.kind == "tables":
        return visit.words("live.seated", count=len(set(state.tables.values())))
    done = sum(state.run_of(pupil.id).is_done for pupil in pupils)
    return visit.words("live.finished", count=done, total=len(pupils)) if state.stage.asks else None


def _invitation(
    lead: Lead, room: Room, title: str, progress: str | None, offers: list[Button]
) -> Group:
    visit, pupils = lead.visit, pupils_in(room)
    words, home = visit.words, classroom_url(visit)
    link = f"{home or visit.base_url}join?{urlencode({'code': room.code, 'lang': words.language})}"
    if home != visit.base_url and len(network_addresses(visit)) > 1:
        offers = [*offers, Button(words("share.other-address"), OpenDialog("addresses"))]
    if not class_in(room).name:
        offers = [*offers, Button(words("live.name-class"), OpenDialog("class-name"))]
    if shut_out := shut_out_button(visit):
        offers = [*offers, shut_out]
    way_in: list[Block] = [
        Text(words("live.scan")),
        Text(f"{home}join", "share-address"),
    ]
    text = group(
        "share-text class-lobby",
        Text(" · ".join(filter(None, (verbatim(class_in(room).name), title))), "title"),
        lead.warning(),
        claim_rows(visit, room, waiting_claims(room)[:1]),
        way_in if home else group("fields", no_phones(visit)),
        Text(in_groups(room.code), "class-code"),
        None if room.is_open else Text(words("live.door-closed"), icon="warning"),
        Text(progress or words("live.joined", count=len(pupils)), "share-call", icon="people"),
        group("tags", offers) if offers else None,
        Share(link, words("share.copy"), words("share.copied")),
        group("class-names", (Text(verbatim(each.name), "tag") for each in reversed(pupils))),
    )
    return group("invitation", qr_code(link, words("share.code")) if home else None, text)


def _again_dialog(visit: Visit) -> Dialog:
    words, room = visit.words, Lead.of(visit).room
    state = class_in(room) if room else LiveClass()
    again = AskAgain(state.stage.asks, state.rounds.get(state.stage.asks, 0))
    return Dialog.of(
        words("live.set-again"),
        Text(words("live.about-again")),
        Button(words("live.set-again"), again, style="primary"),
        Button(words("back"), CloseDialog()),
    )


def _name_dialog(visit: Visit) -> Dialog:
    return roster.name_dialog(visit, "")


def _act(visit: Visit, action: Action) -> Effects:
    if isinstance(action, SeatClass):
        seat_class(*rooms_of(visit), Lead.of(visit).code, action.seatings)
        return ()
    if isinstance(action, NameClass):
        Lead.of(visit).act(lambda room: roster.deciding(room, action))
        return (CLOSE,)
    return share.PAGE.act(visit, action)


PAGE = Page(_draw, _act, {"set-again": _again_dialog, "class-name": _name_dialog}, settle=_set_work)
