"""The teacher looks after who is in a class, and what it is called."""

from pore.rooms.claims import answering, signing_out
from pore.rooms.limits import RoomError
from pore.rooms.live_class.state import pupil_in, pupils_in
from pore.rooms.live_class.teaching import naming, removing, renaming, setting_door
from pore.rooms.room import Event, Member, Room
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Button, Field, Group, Text, group, verbatim
from pore.screens.kit.claims import AnswerClaim
from pore.screens.kit.controls import explained
from pore.screens.kit.room_page import Inside
from pore.screens.visit import Dialog, Visit


class NameClass(Action):
    name: str = ""


class SetClassDoor(Action):
    is_open: bool


class RenamePupil(Action):
    member: int
    name: str = ""


class SignPupilOut(Action):
    member: int


class RemovePupil(Action):
    member: int


def deciding(room: Room, action: Action) -> list[Event]:
    match action:
        case NameClass(text):
            return naming(room, text)
        case SetClassDoor(is_open):
            return setting_door(room, is_open=is_open)
        case AnswerClaim(claim, is_granted):
            # A pupil may well use the school's laptop in class, and a phone for homework.
            return answering(room, claim, is_granted=is_granted, keeps_others=True)
        case RenamePupil(member, text):
            return renaming(room, member, text)
        case SignPupilOut(member) if pupil := pupil_in(room, member):
            return signing_out(pupil)
        case RemovePupil(member):
            return removing(room, member)
    return []


def pupil_button(pupil: Member, about: str = "") -> Group:
    return group(
        "class-pupil",
        Text(verbatim(pupil.name), "teach-name"),
        Text(about, "small") if about else None,
        action=OpenDialog("class-pupil", str(pupil.id)),
    )


def panel(inside: Inside) -> Group:
    words, present = inside.visit.words, inside.present()
    pupils = [
        pupil_button(pupil, "" if pupil.id in present else words("live.away"))
        for pupil in sorted(pupils_in(inside.room), key=lambda each: each.name.casefold())
    ]
    return group(
        "teach-shelf",
        Text(words("live.pupils"), "heading"),
        Text(words("live.about-pupils" if pupils else "live.nobody"), "small"),
        group("class-pupils", pupils),
    )


def name_dialog(visit: Visit, name: str) -> Dialog:
    words = visit.words
    entry = Field(
        words("live.name"), NameClass(), words("live.save-name"), name, words("live.example")
    )
    return Dialog.of(words("live.name-class"), entry, Text(words("live.about-name"), "small"))


def pupil_dialog(inside: Inside) -> Dialog:
    words = inside.visit.words
    if (pupil := pupil_in(inside.room, inside.visit.subject)) is None:
        raise RoomError("no-pupil")
    browsers = len(pupil.token_hashes)
    sign_out = Button(words("live.sign-out"), SignPupilOut(pupil.id), disabled=not browsers)
    remove = Button(words("live.remove"), RemovePupil(pupil.id), style="danger", icon="trash")
    return Dialog.of(
        words("live.pupil"),
        Field(words("live.name"), RenamePupil(pupil.id), words("live.rename"), pupil.name),
        explained(sign_out, words("live.about-sign-out", count=browsers)),
        explained(remove, words("live.about-remove")),
    )
