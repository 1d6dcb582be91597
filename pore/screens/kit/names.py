"""What the seats and sides are called: by name, as seen from your seat, or by the compass."""

from collections.abc import Iterable

from pore.engine.protocol import Seated
from pore.engine.rules import TABLES
from pore.family.facts import games
from pore.language.words import Words
from pore.play.moments import USUAL, Viewpoint

from .blocks import verbatim

# The names run clockwise from you. A key is the number of seats, and how many one person holds.
_SEATS = {
    (2, 1): ("you", "opponent"),
    (3, 1): ("you", "left", "right"),
    (4, 1): ("you", "left", "partner", "right"),
    (4, 2): ("first-hand", "left", "second-hand", "right"),
    (6, 1): ("you", "south-west", "north-west", "north", "north-east", "south-east"),
}
_COMPASS = {
    2: ("south", "north"),
    3: ("south", "left", "right"),
    4: ("south", "left", "north", "right"),
    6: ("south", *_SEATS[6, 1][1:]),
}
_COMPASS_SIDES = {**_COMPASS, 4: ("south-north", "west-east"), 6: ("south-team", "north-team")}


def table_name(words: Words, table: str) -> str:
    """Names one of Pore's tables, or a relative."""
    if table in TABLES:
        return words(f"setup.table.{table}.title")
    return games()[table].name.in_language(words.language)


def seat_name(words: Words, table: Seated, seat: int, viewpoint: Viewpoint = USUAL) -> str:
    hands = table.seats_held_with(seat)
    if (own := _given(viewpoint, [seat])) and not _is_you(table, seat, viewpoint):
        return own if len(hands) == 1 else f"{own} {hands.index(seat) + 1}"
    names = _SEATS[table.seats, len(hands)]
    names = names if viewpoint.is_usual(table) else _COMPASS[table.seats]
    return words(f"who.{names[(seat - viewpoint.you) % table.seats]}")


def side_name(words: Words, table: Seated, side: int, viewpoint: Viewpoint = USUAL) -> str:
    seats = [seat for seat in range(table.seats) if table.side_of(seat) == side]
    is_relative = viewpoint.is_usual(table) and (_has_teams(table) or viewpoint.you in seats)
    if not is_relative and (own := _given(viewpoint, seats)):
        return own
    names = _COMPASS_SIDES[table.seats]
    if viewpoint.is_usual(table):
        names = ("your-team", "opponents") if _has_teams(table) else _SEATS[table.sides, 1]
    return words(f"who.{names[(side - table.side_of(viewpoint.you)) % table.sides]}")


def seat_did(
    words: Words, table: Seated, seat: int, key: str, viewpoint: Viewpoint = USUAL, **values: object
) -> str:
    """Makes a sentence about a seat. "You" takes a verb form of its own."""
    is_you = _is_you(table, seat, viewpoint)
    name = seat_name(words, table, seat, viewpoint)
    return words(f"{key}.{'you' if is_you else 'other'}", name=name, **values)


def side_did(
    words: Words, table: Seated, side: int, key: str, viewpoint: Viewpoint = USUAL, **values: object
) -> str:
    is_usual = viewpoint.is_usual(table)
    person = "you" if is_usual and side == table.side_of(viewpoint.you) else "other"
    plural = "-plural" if is_usual and _has_teams(table) else ""
    name = side_name(words, table, side, viewpoint)
    return words(f"{key}.{person}{plural}", name=name, **values)


def _given(viewpoint: Viewpoint, seats: Iterable[int]) -> str:
    """Gives nothing unless each of the seats has a name."""
    names = dict.fromkeys(viewpoint.names[seat] for seat in seats) if viewpoint.names else {}
    return verbatim("–".join(names)) if all(names) else ""


def _is_you(table: Seated, seat: int, viewpoint: Viewpoint) -> bool:
    return viewpoint.is_usual(table) and seat in viewpoint.held(table)


def _has_teams(table: Seated) -> bool:
    return table.seats > table.sides * len(table.seats_held_with(0))
