"""Beats as they are sent: each leaves out what the page before it has in the same place.

A bot's move changes a small part of the table. web/modules/beats.js puts the rest back.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, repeat

from .blocks import Block, Group, as_json
from .effects import Beat


def beats_as_json(beats: Iterable[Beat], body: Block) -> list[dict[str, object]]:
    """Gives each beat as its changes from the one before, and the first as those from `body`."""
    sent: list[dict[str, object]] = []
    before = body
    for beat in beats:
        sent.append({"body": _changes(beat.body, before), "milliseconds": beat.milliseconds})
        before = beat.body
    return sent


def _changes(block: Block, before: Block | None) -> object:
    if block is before or block == before:
        return None
    if not (isinstance(block, Group) and isinstance(before, Group)):
        return as_json(block)
    earlier = chain(before.children, repeat(None))
    return {
        "own": as_json(replace(block, children=())),
        "children": list(map(_changes, block.children, earlier)),
    }
