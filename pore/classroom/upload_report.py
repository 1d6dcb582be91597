"""What became of the last file that a teacher uploaded or removed."""

from typing import Literal
from zlib import crc32

from pydantic import Field

from pore.content.problems import Problem
from pore.language.words import LANGUAGES, Language, words_in
from pore.storage.store import TAB, Record, Store

from . import own_files

REPORT_KEY = TAB + "own-report"
REMOVED_KEY = TAB + "own-removed"
MOST_LISTED = 100


class Finding(Record):
    line: int | None
    message: dict[Language, str]


class Report(Record):
    name: str
    outcome: Literal["added", "replaced", "removed", "refused"]
    findings: tuple[Finding, ...] = Field((), max_length=MOST_LISTED)
    unlisted: int = 0
    checksum: int = 0  # of the file as it then was

    def is_saved(self, store: Store) -> bool:
        """After a reload, a file that the browser refused is gone, or is its old version."""
        is_there = crc32(own_files.raw_file(store, self.name)) == self.checksum
        return is_there and own_files.OWN + self.name not in store.unsaved


def findings_of(problems: tuple[Problem, ...]) -> tuple[Finding, ...]:
    return tuple(
        Finding(line=each.line, message={code: each.tell(words_in(code)) for code in LANGUAGES})
        for each in problems[:MOST_LISTED]
    )
