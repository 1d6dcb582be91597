"""What every record's `merged` is built from. No merge may depend on the order of its sides."""

from collections.abc import Callable, Hashable, Iterable
from datetime import datetime
from itertools import groupby
from typing import Annotated, Any

from pydantic import Field

from pore.storage.store import R, Record

# A stamp is a time in milliseconds since 1970. What was stored without one gets at most 0.
Stamp = Annotated[int, Field(gt=-(10**18), lt=10**18)]


def stamp(now: datetime, *earlier: int) -> int:
    """Gives a stamp later than all of `earlier`, even if the clock has been set back."""
    return max(round(now.timestamp() * 1000), 1 + max(earlier, default=0))


def stamped_by_place(entries: Any) -> Any:
    """Stamps a list that has no stamps, so that it keeps its order ahead of all stamped entries."""
    if not isinstance(entries, list):
        return entries
    places = enumerate(entries, -len(entries))
    return [{"at": at} | entry if isinstance(entry, dict) else entry for at, entry in places]


def in_order(records: Iterable[R], key: Callable[[R], Any]) -> list[R]:
    """Sorts the records by `key`, and settles a tie by their contents."""
    ordered: list[R] = []
    for _, (first, *tied) in groupby(sorted(records, key=key), key):
        ordered += sorted((first, *tied), key=Record.model_dump_json) if tied else (first,)
    return ordered


def greatest(*records: R, key: Callable[[R], Any]) -> R:
    return in_order(records, key)[-1]


def newest(
    entries: Iterable[R], at: Callable[[R], Any], about: Callable[[R], Hashable], most: int
) -> tuple[R, ...]:
    """Gives the latest entry about each thing, with the oldest first."""
    last = {about(entry): entry for entry in in_order(entries, at)}
    return tuple(in_order(last.values(), at)[-most:])
