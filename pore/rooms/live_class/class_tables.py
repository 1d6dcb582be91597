"""A class's tables follow it: its pupils' names and browsers, and its going on to other things."""

from ..room import HOST, Event, Member, Room
from ..tables import CalledBack, PupilsNamed, sending_away, table_in
from .state import LiveClass, class_in


class PupilChanged(Event):
    member: int
    name: str
    token_hash: str
    earlier_hashes: tuple[str, ...]

    def apply(self, room: Room) -> Room:
        return room.changing(self.member, **self.model_dump(exclude={"member"}))


def is_playtime(owner: Room) -> bool:
    return class_in(owner).stage.kind == "tables"


def pupils_at(table: Room, owner: Room) -> dict[int, Member]:
    """Gives the class's member for each of the table's, except for those who came by its code."""
    ids = table_in(table).pupils or _by_browser(table, owner)
    return {member: owner.members[pupil] for member, pupil in enumerate(ids, start=1)}


def _by_browser(table: Room, owner: Room) -> tuple[int, ...]:
    """A table of release 0.1 does not name its pupils, who are its first members after the host."""
    ids = []
    for member in table.members[1:]:
        pupil = owner.member_with(member.token_hash)
        if pupil is None or pupil.id == HOST:
            break
        ids.append(pupil.id)
    return tuple(ids)


def _identity(member: Member) -> tuple[object, ...]:
    return member.name, member.token_hashes, member.is_removed


def catching_up(table: Room, owner: Room) -> list[Event]:
    """Gives the events that bring a table up to date with its class."""
    state, pupils, events = table_in(table), pupils_at(table, owner), list[Event]()
    if pupils and not state.pupils:
        events.append(PupilsNamed(pupils=tuple(each.id for each in pupils.values())))
    changed = {
        member: pupil
        for member, pupil in pupils.items()
        if _identity(table.members[member]) != _identity(pupil)
        and not table.members[member].is_removed
    }
    events += [
        PupilChanged(
            member=member,
            name=pupil.name,
            token_hash=pupil.token_hash,
            earlier_hashes=pupil.earlier_hashes,
        )
        for member, pupil in changed.items()
    ]
    events += sending_away(table, [member for member, pupil in changed.items() if pupil.is_removed])
    is_current = is_playtime(owner) and table.code in class_in(owner).tables.values()
    return events if is_current or state.is_called_back else [*events, CalledBack()]


def tables_affected(before: Room, after: Room) -> set[str]:
    """Gives the codes of the tables that should hear of a change to a room at once."""
    if not isinstance(before.state, LiveClass) or before.length == after.length:
        return set()
    tables = class_in(before).tables
    if tables != class_in(after).tables or (is_playtime(before) and not is_playtime(after)):
        return set(tables.values())
    return {
        code
        for pupil, code in tables.items()
        if _identity(before.members[pupil]) != _identity(after.members[pupil])
    }
