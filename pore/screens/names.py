"""What the seats and sides are called, as seen from the player's seat."""

from pore.engine.rules import Rules
from pore.language.words import Words
from pore.training.match import PLAYER

_SEATS = {
    "two": ("you", "opponent"),
    "three": ("you", "left", "right"),
    "four": ("you", "left", "partner", "right"),
    "two-double": ("first-hand", "left", "second-hand", "right"),
}
_SIDES = {**_SEATS, "four": ("your-team", "opponents"), "two-double": _SEATS["two"]}


def seat_name(words: Words, rules: Rules, seat: int) -> str:
    return words(f"who.{_SEATS[rules.table][seat]}")


def side_name(words: Words, rules: Rules, side: int) -> str:
    return words(f"who.{_SIDES[rules.table][side]}")


def seat_did(words: Words, rules: Rules, seat: int, key: str, **values: object) -> str:
    """A sentence about a seat. "You" takes a verb form of its own."""
    person = "you" if seat in rules.seats_held_with(PLAYER) else "other"
    return words(f"{key}.{person}", name=seat_name(words, rules, seat), **values)


def side_did(words: Words, rules: Rules, side: int, key: str, **values: object) -> str:
    person = "you" if side == rules.side_of(PLAYER) else "other"
    plural = "-plural" if rules.table == "four" else ""
    return words(f"{key}.{person}{plural}", name=side_name(words, rules, side), **values)
