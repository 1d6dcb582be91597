"""Who sits where at a friends' table, who is away, and what they say."""

from collections.abc import Container, Iterator
from typing import get_args

from pore.play.following import Follower
from pore.play.shared_game import place_of
from pore.rooms.tables import Phrase, seating_in, table_in
from pore.screens.kit.actions import OpenDialog
from pore.screens.kit.blocks import Block, Button, Group, Text, group, verbatim
from pore.screens.kit.room_page import Inside
from pore.screens.pages.table import sharing
from pore.screens.pages.table.menu import player_options
from pore.screens.pages.table.one_seat import OneSeat
from pore.screens.visit import Dialog

from . import other_browser
from .taps import GiveSeat, Say, TakeSeatBack

_PHRASE_SECONDS = 8


def name_of(inside: Inside, member: int | None, place: int) -> str:
    if member is None:
        return inside.visit.words("friends.bot", count=place + 1)
    return verbatim(inside.room.members[member].name)


def own_seat(inside: Inside) -> OneSeat | None:
    """Gives this member's seat in the latest game, if they play in it."""
    table = table_in(inside.room)
    if table.record is None or inside.me.id not in table.players:
        return None
    game, you = table.record.game, table.players.index(inside.me.id)
    places = (place_of(game, seat) for seat in range(game.seats))
    names = tuple(name_of(inside, table.players[place], place) for place in places)
    follower = Follower(
        table.record, f"{inside.room.channel}:{table.round}:{you}", you, table.people
    )
    return OneSeat(inside.visit, follower, names)


def news(inside: Inside, present: Container[int]) -> Group | None:
    """Tells, in one line over the table, whatever most needs attention."""
    words, table = inside.visit.words, table_in(inside.room)
    away = [m for m in (table.players[place] for place in sorted(table.people)) if m not in present]
    unseated = [
        m for m in inside.room.current_members if m.id not in table.players and m.id in present
    ]
    line: Block | None = None
    if claims := other_browser.claims_for(inside.room, inside.me, present):
        label = words("claim.question", name=name_of(inside, claims[0].member, 0))
        line = Button(label, OpenDialog("seats"), style="quiet", icon="warning")
    elif table.players.index(inside.me.id) in table.with_bots:
        line = Button(words("friends.take-back"), TakeSeatBack(), style="quiet primary")
    elif table.said and abs(inside.now() - table.said.at) < _PHRASE_SECONDS:
        phrase = words(f"friends.phrase.{table.said.phrase}")
        line = Text(f"**{name_of(inside, table.said.member, 0)}:** {phrase}", "friends-said")
    elif not away and (place := _overdue_place(inside)) is not None:
        label = words("friends.waiting-for", name=name_of(inside, table.players[place], place))
        line = Button(label, OpenDialog("seats"), style="quiet", icon="warning")
    elif away or unseated:
        names = words.listing(name_of(inside, m, 0) for m in away or [m.id for m in unseated])
        label = words("friends.away" if away else "friends.wants-seat", names=names)
        line = Button(label, OpenDialog("seats"), style="quiet", icon="warning")
    return group("friends-news", line) if line else None


def _overdue_place(inside: Inside) -> int | None:
    """Only another's place counts: a player is not offered a bot for their own."""
    table = table_in(inside.room)
    place = table.overdue_place(inside.now())
    return None if place is None or table.players[place] == inside.me.id else place


def dialog(inside: Inside) -> Dialog:
    visit, table, present = inside.visit, table_in(inside.room), inside.present()
    words = visit.words
    rows = (_row(inside, place, present) for place in range(len(seating_in(inside.room))))
    earlier = (
        Button(
            words("friends.earlier", count=number), href=sharing.link(visit, record), icon="replay"
        )
        for number, record in list(enumerate(table.earlier, start=1))[-4:]
    )
    return Dialog.of(
        words("friends.seats"),
        other_browser.questions(inside, present),
        rows,
        Text(words("friends.about-seats"), "small"),
        player_options(visit, has_coach=False),
        Button(words("friends.invite"), OpenDialog("friends-code"), icon="link"),
        other_browser.link_button(inside),
        group("table-menu", earlier),
    )


def _row(inside: Inside, place: int, present: Container[int]) -> Group:
    words, member = inside.visit.words, seating_in(inside.room)[place]
    state = "here" if member in present else "away"
    if place in table_in(inside.room).with_bots:
        state = "bot-plays"
    return group(
        "friends-seat",
        Text(name_of(inside, member, place), "side-name"),
        None if member is None else Text(words.phrase(f"friends.state.{state}"), "small"),
        _ways_to_fill(inside, place, present),
    )


def _ways_to_fill(inside: Inside, place: int, present: Container[int]) -> Iterator[Button]:
    words, table = inside.visit.words, table_in(inside.room)
    if not table.is_playing or inside.me.id not in table.players:
        return
    is_here = table.players[place] in present
    if place in table.people and (not is_here or place == _overdue_place(inside)):
        yield Button(words("friends.give-to-bot"), GiveSeat(place), style="quiet")
    if is_here:
        return
    for member in inside.room.current_members:
        if member.id in present and member.id not in table.players:
            label = words("friends.give-to", name=verbatim(member.name))
            yield Button(label, GiveSeat(place, member.id), style="quiet")


def phrases(inside: Inside) -> Dialog:
    words = inside.visit.words
    buttons = (Button(words(f"friends.phrase.{each}"), Say(each)) for each in get_args(Phrase))
    return Dialog(words("friends.say"), group("table-menu", buttons))
