"""What the seats and sides are called: as seen from your seat, or else by the compass."""

from pore.engine.protocol import Seated
from pore.language.words import Words
from pore.play.moments import USUAL, Viewpoint

# Clockwise from you, by the number of seats and how many of them one person holds.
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


def seat_name(words: Words, table: Seated, seat: int, viewpoint: Viewpoint = USUAL) -> str:
    names = _SEATS[table.seats, len(table.seats_held_with(seat))]
    names = names if viewpoint.is_usual(table) else _COMPASS[table.seats]
    return words(f"who.{names[(seat - viewpoint.you) % table.seats]}")


def side_name(words: Words, table: Seated, side: int, viewpoint: Viewpoint = USUAL) -> str:
    names = _COMPASS_SIDES[table.seats]
    if viewpoint.is_usual(table):
        names = ("your-team", "opponents") if _has_teams(table) else _SEATS[table.sides, 1]
    return words(f"who.{names[(side - table.side_of(viewpoint.you)) % table.sides]}")


def seat_did(
    words: Words, table: Seated, seat: int, key: str, viewpoint: Viewpoint = USUAL, **values: object
) -> str:
    """A sentence about a seat. "You" takes a verb form of its own."""
    is_you = viewpoint.is_usual(table) and seat in viewpoint.held(table)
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


def _has_teams(table: Seated) -> bool:
    return table.seats > table.sides * len(table.seats_held_with(0))
