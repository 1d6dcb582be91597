"""What the buttons of /teach?view=own do, and the report that they leave for the page."""

from pathlib import Path
from typing import Literal
from zlib import crc32

from pydantic import Field

from pore.classroom import own_files
from pore.content import authoring
from pore.content.problems import Problem, quoted, worded
from pore.language.words import LANGUAGES, Language, words_in
from pore.screens.kit.blocks import MAX_UPLOAD_BYTES, Action, uploaded
from pore.screens.kit.effects import Effects, Notice, Save
from pore.screens.visit import Visit
from pore.storage.store import TAB, Record, Store

REPORT_KEY = TAB + "own-report"
REMOVED_KEY = TAB + "own-removed"
MOST_LISTED = 100


class Finding(Record):
    line: int | None
    message: dict[Language, str]


class Report(Record):
    """What became of the last file that was uploaded or removed."""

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


def act(visit: Visit, action: Action) -> Effects:
    store = visit.store
    match action:
        case ("upload", name, content):
            _keep(visit, own_files.file_name(name), uploaded(content))
        case ("replace", name, _, content):
            # It keeps its name, and so its id. The report may be out of sight from this button.
            report = _keep(visit, own_files.file_name(name), uploaded(content))
            said = visit.words.phrase(f"own.{report.outcome}", name=quoted(report.name, 28))
            return [Notice("wrong" if report.findings else "right", (said,))]
        case ("download", name) if name in own_files.own_files(store):
            return [Save(name, own_files.raw_file(store, name))]
        case ("starter", name) if name in authoring.STARTERS:
            return [Save(name, authoring.starter(name))]
        case ("remove", name) if record := store.read(own_files.OWN + name, own_files.OwnFile):
            store.write(REMOVED_KEY, record)
            own_files.remove_file(store, name)
            store.write(REPORT_KEY, Report(name=name, outcome="removed"))
        case ("undo", name) if record := store.read(REMOVED_KEY, own_files.OwnFile):
            _keep(visit, own_files.file_name(name), record.raw)
    return ()


def _keep(visit: Visit, name: str, raw: bytes | None) -> Report:
    store = visit.store
    was_there = name in own_files.own_files(store)
    too_large = Problem(Path(name), None, worded("too-large", most=MAX_UPLOAD_BYTES // 1_000_000))
    problems = (too_large,) if raw is None else own_files.keep_file(store, name, raw)
    report = Report(
        name=name,
        outcome="refused" if problems else "replaced" if was_there else "added",
        findings=findings_of(problems),
        unlisted=len(problems[MOST_LISTED:]),
        checksum=crc32(raw or b""),
    )
    store.write(REPORT_KEY, report)
    store.remove(REMOVED_KEY)
    return report
