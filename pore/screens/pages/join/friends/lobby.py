"""A friends' table between games: the link, the seats, the choice of game, and the last result."""

from collections.abc import Container, Iterator
from dataclasses import replace
from urllib.parse import urljoin, urlsplit

from pore.play.moments import NEUTRAL, Moment
from pore.play.records import GameRecord
from pore.rooms.codes import in_groups
from pore.rooms.tables import seating_in, table_in
from pore.screens.kit.actions import OpenDialog
from pore.screens.kit.blocks import Block, Button, Field, Group, Share, Text, group, note
from pore.screens.kit.phone_access import let_in_button, shut_out_button
from pore.screens.kit.qr import qr_code
from pore.screens.kit.room_page import Inside
from pore.screens.kit.rooms import room_link, watch
from pore.screens.kit.server_address import classroom_url, is_local
from pore.screens.kit.tiles import chooser, tile_text
from pore.screens.pages.table import sharing
from pore.screens.pages.table.one_seat import OneSeat
from pore.screens.pages.table.parts import final_score, guide_for
from pore.screens.pages.table.setup_choices import game_buttons, setup_field
from pore.screens.visit import Dialog

from . import in_class, other_browser
from .seats import name_of
from .taps import BeginGame, GiveSeat, RenameSelf, ReviewOwnGame, Sit


def draw(inside: Inside, last: OneSeat | None, present: Container[int]) -> Group:
    words, table, seating = inside.visit.words, table_in(inside.room), seating_in(inside.room)
    naming = Field(
        words("rooms.name"), RenameSelf(), words("friends.rename"), inside.me.name, is_setting=True
    )
    is_seated, is_pupil = inside.me.id in seating, in_class.is_pupil(inside)
    between_games = "friends.seat-freed" if None in seating else "friends.table-full"
    unseated = "friends.under-way" if table.is_playing else between_games
    title = Text(words("friends.title"), "heading" if last else "title")
    label = words("friends.rematch" if table.round else "setup.start")
    start = Button(label, BeginGame(table.round), style="primary") if is_seated else None
    return group(
        "page setup friends",
        _last_game(inside, last, start) if last else None,
        other_browser.questions(inside, present),
        None if last and is_pupil else _invitation(inside, title),
        None if is_seated else note("tip", "", words(unseated)),
        None if is_pupil else naming,
        None if table.is_playing else _game_tile(inside),
        group("friends-seats", (_seat(inside, n, present) for n in range(len(seating)))),
        None if last else start,
        watch(inside.room),
    )


def sample_moment(inside: Inside) -> Moment:
    """Gives a moment of the chosen game, from which its name and its ranking are drawn."""
    return Moment(GameRecord(table_in(inside.room).setup.rules_of_game(), 0).game, None, NEUTRAL)


def _last_game(inside: Inside, last: OneSeat, rematch: Button | None) -> Iterator[Block]:
    visit, words = inside.visit, inside.visit.words
    yield from final_score(visit, last.moment, last.follower.record)
    if rematch:
        yield rematch
    yield group(
        "table-menu",
        Button(words("friends.look-back"), ReviewOwnGame(), icon="coach")
        if last.follower.record.description.has_coach
        else Button(
            words("record.replay"), href=sharing.link(visit, last.follower.record), icon="replay"
        ),
        Button(words("record.share"), OpenDialog("share"), icon="link"),
    )


def _invitation(inside: Inside, title: Text) -> Iterator[Block]:
    code = Button(in_groups(inside.room.code), OpenDialog("friends-code"), style="quiet", icon="qr")
    if not classroom_url(inside.visit):
        code = replace(let_in_button(inside.visit), style="quiet", icon="")
    yield group("table-head", title, code)
    yield from _link(inside)[1]


def _link(inside: Inside) -> tuple[str, list[Block]]:
    visit, words = inside.visit, inside.visit.words
    home = classroom_url(visit)
    href = urljoin(home or visit.base_url, room_link(visit, inside.room))
    blocks: list[Block] = [Share(href, words("record.copy"), words("record.copied"))]
    if is_local(urlsplit(visit.base_url).hostname or ""):
        blocks.append(Text(words("friends.only-network" if home else "friends.only-here"), "small"))
    return href, blocks


def code_dialog(inside: Inside) -> Dialog:
    words, (href, blocks) = inside.visit.words, _link(inside)
    code = Text(words("rooms.with-code", code=in_groups(inside.room.code)), "heading")
    if classroom_url(inside.visit):
        way_in: Block = qr_code(href, words("friends.qr"))
    else:
        way_in = let_in_button(inside.visit)
    body = group(
        "fields friends-code",
        way_in,
        code,
        blocks,
        other_browser.link_button(inside),
        shut_out_button(inside.visit),
    )
    return Dialog(words("friends.invite"), body)


def _game_tile(inside: Inside) -> Group:
    words, setup = inside.visit.words, table_in(inside.room).setup
    guide = guide_for(inside.visit, sample_moment(inside))
    length = next(
        each for each in setup.description.choices(words, setup) if each.field == "length"
    )
    about = " · ".join([length.names[length.current], *guide.house_rules()])
    return chooser(words, tile_text(guide.title(), about), "friends-game")


def _seat(inside: Inside, place: int, present: Container[int]) -> Group:
    words, table, seating = inside.visit.words, table_in(inside.room), seating_in(inside.room)
    member, sides = seating[place], sample_moment(inside).view.sides
    is_mine, is_away = member == inside.me.id, member is not None and member not in present
    notes = [words("friends.team", count=place % sides + 1)] if sides < len(seating) else []
    if is_mine:
        notes.append(words.phrase("friends.state.you"))
    if is_away:
        notes.append(words.phrase("friends.state.away"))
    button = None
    if not table.is_playing and is_away:
        button = Button(words("friends.free-seat"), GiveSeat(place), style="quiet")
    elif not table.is_playing and not is_mine and (member is None or inside.me.id in seating):
        label = words("friends.sit" if member is None else "friends.swap")
        button = Button(label, Sit(place), style="quiet")
    name = name_of(inside, member, place)
    return group(
        "friends-seat mine" if is_mine else "friends-seat",
        Text(name, "side-name"),
        Text(" · ".join(notes), "small"),
        button,
        label=name,
    )


def game_dialog(inside: Inside) -> Dialog:
    words, setup = inside.visit.words, table_in(inside.room).setup
    buttons = game_buttons(words, setup.game, "quiet")
    return Dialog.of(
        words("friends.game"),
        group("tags", buttons, label=words("relative.setup.games")),
        map(setup_field, setup.description.choices(words, setup)),
    )
