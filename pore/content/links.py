"""Puzzles as link parameters. A link carries the cards and the rules, so it outlives any file."""

from base64 import b32decode, b32encode
from collections.abc import Iterable, Mapping
from typing import get_args
from urllib.parse import parse_qsl, urlencode

from pydantic import ValidationError

from pore.engine.calls import PASS
from pore.engine.cards import Card
from pore.engine.errors import PoreError
from pore.engine.plays import Play

from .puzzles import puzzle_adapter
from .steps import Puzzle
from .steps.base import BaseStep

LINKED = "linked"  # the id of a puzzle that came from a link
LONGEST_VALUE = 200

_NUMBER_KEYS = ("tricks", "counters", "behind")
_PILES_KEY = "hands"
_TELLING_KEYS = ("best", "behind", "idea")  # These would give the answer away.
_HIDDEN_KEY = "key"
_LONGEST_HIDDEN = 400
_FIELDS = {"relative": "game"}  # In a link, "game" is a recorded game.
# Stored puzzles are compared by their links, so these keep their order.
_FIRST_KEYS = ("kind", "ask", "goal", "table", "relative", "chosen", "trick", "hand", "play")
_KEYS = [
    *_FIRST_KEYS,
    *_NUMBER_KEYS,
    *(key for kind in get_args(Puzzle) for key in kind.model_fields),
]
_UNLINKED = {"answer", *_FIELDS.values(), *BaseStep.model_fields}
PUZZLE_KEYS = tuple(key for key in dict.fromkeys(_KEYS) if key not in _UNLINKED)


class LinkError(PoreError):
    """The link cannot be used."""


def cards_for_link(plays: Iterable[Play | Card]) -> str:
    """Writes cards without "+", which an address turns into a space and so takes a set apart."""
    return "-".join(str(play) or str(PASS) for play in plays).replace("+", ".")


def cards_from_link(text: str) -> str:
    """Undoes `cards_for_link`. Plain notation passes through unchanged."""
    if len(text) > LONGEST_VALUE:
        raise LinkError("link.long-value", most=LONGEST_VALUE)
    return text.replace(".", "+")


def puzzle_params(puzzle: Puzzle) -> dict[str, str]:
    params = {}
    for key in PUZZLE_KEYS:
        field = type(puzzle).model_fields.get(name := _FIELDS.get(key, key))
        if field is None or (value := getattr(puzzle, name)) == field.default:
            continue
        if key in _NUMBER_KEYS:
            params[key] = "-".join(map(str, value))
        elif key == _PILES_KEY:
            params[key] = "_".join(map(cards_for_link, value))
        elif isinstance(value, tuple):
            params[key] = cards_for_link(value)
        else:
            params[key] = str(int(value) if isinstance(value, bool) else value)
    return params


def address_params(puzzle: Puzzle) -> dict[str, str]:
    """Gives the parameters for a link that people see, with its answer made unreadable to them."""
    params = puzzle_params(puzzle)
    if telling := {key: params.pop(key) for key in _TELLING_KEYS if key in params}:
        # Base32 is used because an address is read in lower case.
        params[_HIDDEN_KEY] = b32encode(urlencode(telling).encode()).decode().rstrip("=").lower()
    return params


def _revealed(hidden: str) -> dict[str, str]:
    if len(hidden) > _LONGEST_HIDDEN:
        raise LinkError("link.long-value", most=_LONGEST_HIDDEN)
    padded = hidden + "=" * (-len(hidden) % 8)
    try:
        return dict(parse_qsl(b32decode(padded, casefold=True).decode(), strict_parsing=True))
    except ValueError as error:
        raise LinkError("link.value", name=_HIDDEN_KEY) from error


def puzzle_from(params: Mapping[str, str], puzzle_id: str = LINKED) -> Puzzle:
    """Raises LinkError. Parameters that are not about a puzzle are ignored."""
    data: dict[str, object] = {"id": puzzle_id}
    if hidden := params.get(_HIDDEN_KEY):
        params = {**_revealed(hidden), **params}
    for key in params.keys() & PUZZLE_KEYS:
        text = cards_from_link(params[key])
        joint = "-" if key in _NUMBER_KEYS else "_" if key == _PILES_KEY else None
        data[_FIELDS.get(key, key)] = text.split(joint) if joint else text
    try:
        return puzzle_adapter().validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        if isinstance(cause := first.get("ctx", {}).get("error"), PoreError):
            raise LinkError(cause.code, **cause.values) from error
        name = next((part for part in reversed(first["loc"]) if part in PUZZLE_KEYS), "kind")
        raise LinkError("link.value", name=name) from error
