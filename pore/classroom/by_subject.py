"""What a tab remembers of each thing that it has presented, or been set as a task."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Generic, TypeVar

from pore.storage.store import Record, Store


class OfSubject(Record):
    subject: str  # This is the query that names it in a link.


def fingerprint(subject: str) -> str:
    return sha256(subject.encode(errors="replace")).hexdigest()[:8]


S = TypeVar("S", bound=OfSubject)


@dataclass(frozen=True)
class BySubject(Generic[S]):
    """Each subject has a record of its own, so that opening one never costs another."""

    key: str  # It holds a copy of the latest record, and the others are under it.
    kind: type[S]

    def latest(self, store: Store) -> S | None:
        return store.read(self.key, self.kind)

    def find(self, store: Store, mark: str) -> S | None:
        """Finds the record whose subject has the fingerprint `mark`."""
        latest = self.latest(store)
        unfiled = latest if latest and fingerprint(latest.subject) == mark else None
        return store.read(f"{self.key}/{mark}", self.kind) or unfiled

    def every(self, store: Store) -> list[S]:
        keys = sorted(key for key in store.entries if f"{key}/".startswith(f"{self.key}/"))
        found = filter(None, (store.read(key, self.kind) for key in keys))
        return list({record.subject: record for record in found}.values())

    def keep(self, store: Store, record: S, *, is_latest: bool = True) -> None:
        store.write(f"{self.key}/{fingerprint(record.subject)}", record)
        if is_latest:
            store.write(self.key, record)
