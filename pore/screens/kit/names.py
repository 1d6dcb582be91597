"""What the seats and sides are called: from the usual seat, or else by the compass."""

from pore.engine.rules import Rules
from pore.language.words import Words
from pore.play.moments import PLAYER, USUAL, Viewpoint

_SEATS = {
    "two": ("you", "opponent"),
    "three": ("you", "left", "right"),
    "four": ("you", "left", "partner", "right"),
    "two-double": ("first-hand", "left", "second-hand", "right"),
}
_SIDES = {**_SEATS, "four": ("your-team", "opponents"), "two-double": _SEATS["two"]}
_COMPASS = {
    2: ("south", "north"),
    3: ("south", "left", "right"),
    4: ("south", "left", "north", "right"),
}
_COMPASS_SIDES = {**_COMPASS, 4: ("south-north", "west-east")}


def seat_name(words: Words, rules: Rules, seat: int, viewpoint: Viewpoint = USUAL) -> str:
    names = _SEATS[rules.table] if viewpoint.is_usual(rules) else _COMPASS[rules.seats]
    return words(f"who.{names[seat]}")


def side_name(words: Words, rules: Rules, side: int, viewpoint: Viewpoint = USUAL) -> str:
    names = _SIDES[rules.table] if viewpoint.is_usual(rules) else _COMPASS_SIDES[rules.seats]
    return words(f"who.{names[side]}")


def seat_did(
    words: Words, rules: Rules, seat: int, key: str, viewpoint: Viewpoint = USUAL, **values: object
) -> str:
    """A sentence about a seat. "You" takes a verb form of its own."""
    is_you = viewpoint.is_usual(rules) and seat in rules.seats_held_with(PLAYER)
    name = seat_name(words, rules, seat, viewpoint)
    return words(f"{key}.{'you' if is_you else 'other'}", name=name, **values)


def side_did(
    words: Words, rules: Rules, side: int, key: str, viewpoint: Viewpoint = USUAL, **values: object
) -> str:
    is_usual = viewpoint.is_usual(rules)
    person = "you" if is_usual and side == rules.side_of(PLAYER) else "other"
    plural = "-plural" if is_usual and rules.table == "four" else ""
    name = side_name(words, rules, side, viewpoint)
    return words(f"{key}.{person}{plural}", name=name, **values)
