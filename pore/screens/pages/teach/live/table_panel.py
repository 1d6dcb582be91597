"""Who sits where, and how the games stand, for the teacher's desk. No hand is shown."""

from collections.abc import Container, Iterator
from contextlib import suppress

from pore.play.shared_game import place_of
from pore.rooms.limits import RoomError
from pore.rooms.live_class.class_tables import is_playtime, pupils_at
from pore.rooms.live_class.state import class_in, pupils_in
from pore.rooms.room import Room
from pore.rooms.tables import table_in
from pore.screens.kit.blocks import Group, Text, group, verbatim
from pore.screens.kit.room_page import Inside
from pore.screens.kit.rooms import rooms_of


def table_panel(inside: Inside) -> Group | None:
    words, state = inside.visit.words, class_in(inside.room)
    if not (is_playtime(inside.room) and (tables := list(_tables(inside)))):
        return None
    present = inside.present()
    left = [verbatim(each.name) for each in pupils_in(inside.room) if each.id not in state.tables]
    return group(
        "teach-shelf",
        Text(words("friends.class.title"), "heading"),
        group("class-tables", (_table(inside, n, t, present) for n, t in enumerate(tables, 1))),
        Text(words("friends.class.unseated", names=words.listing(left)), "small") if left else None,
    )


def _tables(inside: Inside) -> Iterator[Room]:
    """Gives the class's tables, leaving out any that have expired or are damaged."""
    for code in dict.fromkeys(class_in(inside.room).tables.values()):
        with suppress(RoomError):
            table = rooms_of(inside.visit)[0].log.read(code)
            if table and table.owner == inside.room.channel and table_in(table).record:
                yield table


def _table(inside: Inside, number: int, room: Room, present: Container[int]) -> Group:
    words, table, pupils = inside.visit.words, table_in(room), pupils_at(room, inside.room)
    assert table.record is not None
    view, title = table.record.game.view(0), words("friends.class.table", count=number)

    def name_at(place: int) -> str:
        if (member := table.players[place]) is None:
            return words("friends.bot", count=place + 1)
        name = verbatim(pupils.get(member, room.members[member]).name)
        if place in table.with_bots:
            return f"{name} ({words.phrase('friends.state.bot-plays')})"
        is_away = member in pupils and pupils[member].id not in present
        return f"{name} ({words.phrase('friends.state.away')})" if is_away else name

    def side_row(side: int) -> Group:
        places = {place_of(view, seat) for seat in range(view.seats) if view.side_of(seat) == side}
        figures = [words.count(each.amount, each.noun) for each in view.standing[side]]
        figures += [words.count(view.tricks[side], "trick")] if table.is_playing else []
        figures += [f"**{words.phrase('friends.class.won')}**"] if side in view.winners else []
        names = Text(words.listing(map(name_at, sorted(places))))
        return group("class-side", names, Text(" · ".join(figures), "small"))

    stand = "under-way" if table.is_playing else "over"
    return group(
        "friends-seat",
        Text(title, "subheading"),
        Text(words(f"friends.class.{stand}", count=view.deal_number), "small"),
        map(side_row, range(view.sides)),
        label=title,
    )
