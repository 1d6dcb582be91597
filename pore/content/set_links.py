"""Several puzzles, or a whole lesson, in one link, for a server that has no file of them."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from functools import lru_cache

from pydantic import BaseModel

from pore.engine.cards import Card
from pore.engine.plays import Play
from pore.engine.rules import USUAL, unusual
from pore.language.words import Language

from .fields import BilingualText, Budget
from .lessons import Lesson
from .links import LinkError, cards_for_link, puzzle_from
from .puzzles import PuzzleSet
from .steps import WinnerStep

MOST_TRICKS = 30
LONGEST_PACKED = 1800  # characters; with the address before it, it still fits a QR code
MOST_UNPACKED_BYTES = 16_000
MOST_PACKED_STEPS = 60
MOST_PACKED_POSITIONS = 400  # that checking its scripted deals may visit

# A flag turns a house rule away from its default.
_FLAGS = {"chain": "chain", "nosets": "worthless_sets_score", "nolast": "last_seat_barks"}


def trick_entry(puzzle: WinnerStep) -> str:
    """Writes one trick with its house rules, such as 7H-KC-KS-JC_chain."""
    flags = (flag for flag, name in _FLAGS.items() if name in unusual(puzzle))
    return "_".join((cards_for_link(puzzle.trick), *flags))


@lru_cache(maxsize=256)
def set_from_link(text: str) -> tuple[WinnerStep, ...]:
    """Reads a set of puzzles from a link, or raises LinkError."""
    entries = text.split("~", MOST_TRICKS)
    if len(entries) > MOST_TRICKS:
        raise LinkError("link.many-tricks", most=MOST_TRICKS)
    return tuple(_trick_from(entry, f"trick-{n}") for n, entry in enumerate(entries, 1))


def _trick_from(entry: str, puzzle_id: str) -> WinnerStep:
    cards, *written = entry.split("_")
    flags = [flag.lower() for flag in written]
    if not set(flags) <= _FLAGS.keys():
        raise LinkError("link.flags", flags=", ".join(_FLAGS))
    house = {_FLAGS[flag]: str(not getattr(USUAL, _FLAGS[flag])) for flag in flags}
    puzzle = puzzle_from({"trick": cards, **house}, puzzle_id)
    assert isinstance(puzzle, WinnerStep)  # the kind that a link has when it names none
    return puzzle


def as_text(content: Lesson | PuzzleSet, only: Language | None = None) -> str:
    return json.dumps(_plain(content, only), ensure_ascii=False, separators=(",", ":"))


@lru_cache(maxsize=32)
def from_text(text: str) -> Lesson | PuzzleSet:
    """Reads back what `as_text` made of content that had already been checked."""
    data = json.loads(text)
    return (Lesson if "steps" in data else PuzzleSet).model_validate(data)


def packed(content: Lesson | PuzzleSet, language: Language) -> str | None:
    """Packs the content for a link, in `language` alone if both languages do not fit.

    It gives None if even that is too large.
    """
    if len(content.steps if isinstance(content, Lesson) else content.puzzles) > MOST_PACKED_STEPS:
        return None
    for only in (None, language):
        raw = as_text(content, only)
        text = urlsafe_b64encode(zlib.compress(raw.encode(), 9)).decode().rstrip("=")
        with suppress(LinkError):  # No link is handed out that a pupil could not open.
            unpacked(text)
            return text
    return None


@lru_cache(maxsize=64)
def unpacked(text: str) -> Lesson | PuzzleSet:
    """Unpacks a link's content and checks it with the engine like a file, or raises LinkError."""
    if len(text) > LONGEST_PACKED:
        raise LinkError("link.long-content", most=LONGEST_PACKED)
    inflater = zlib.decompressobj()
    try:
        raw = inflater.decompress(urlsafe_b64decode(text + "=="), MOST_UNPACKED_BYTES + 1)
        data = json.loads(raw) if inflater.eof else {}
        steps = data.get("steps", data.get("puzzles")) if isinstance(data, dict) else None
        if isinstance(steps, list) and len(steps) <= MOST_PACKED_STEPS:
            model = Lesson if "steps" in data else PuzzleSet
            return model.model_validate(data, context=Budget(MOST_PACKED_POSITIONS))
    except (ValueError, zlib.error, RecursionError) as error:
        raise LinkError("link.damaged") from error
    raise LinkError("link.cut-short")


def _plain(value: object, only: Language | None) -> object:
    """Turns a value into the keys, lists and strings that a file would hold."""
    if isinstance(value, BilingualText) and only:
        return value.in_language(only)
    if isinstance(value, BaseModel):
        given = (key for key in type(value).model_fields if key in value.model_fields_set)
        found = {key: getattr(value, key) for key in given}
        return {key: _plain(item, only) for key, item in found.items() if item is not None}
    if isinstance(value, dict):
        return {str(key): _plain(item, only) for key, item in value.items()}
    if isinstance(value, tuple | list) and not isinstance(value, Card):
        is_notation = value and all(isinstance(item, Card | Play) for item in value)
        return " ".join(map(str, value)) if is_notation else [_plain(v, only) for v in value]
    return str(value).lower() if isinstance(value, bool) else str(value)
