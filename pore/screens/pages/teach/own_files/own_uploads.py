"""What the buttons of /teach?view=own do."""

from pathlib import Path
from zlib import crc32

from pore.classroom import own_files
from pore.classroom.upload_report import MOST_LISTED, REMOVED_KEY, REPORT_KEY, Report, findings_of
from pore.content import authoring
from pore.content.problems import Problem, quoted
from pore.engine.errors import PoreError
from pore.screens.kit.actions import MAX_UPLOAD_BYTES, Action, FileContent, OpenFile
from pore.screens.kit.effects import Effects, Notice, Save
from pore.screens.visit import Visit

from ..editor.shelf import open_own_file


class ReplaceFile(Action):
    name: str
    filename: str = ""
    content: FileContent = None


class DownloadFile(Action):
    name: str


class EditFile(Action):
    name: str


class Starter(Action):
    name: str


class RemoveFile(Action):
    name: str


class RestoreFile(Action):
    name: str


def act(visit: Visit, action: Action) -> Effects:
    store = visit.store
    match action:
        case OpenFile(name, content):
            _keep(visit, own_files.file_name(name), content)
        case ReplaceFile(name, _, content):
            # It keeps its name, and so its id. The report may be out of sight from this button.
            report = _keep(visit, own_files.file_name(name), content)
            said = visit.words.phrase(f"own.{report.outcome}", name=quoted(report.name, 28))
            return [Notice("wrong" if report.findings else "right", (said,))]
        case DownloadFile(name) if name in own_files.own_files(store):
            return [Save(name, own_files.raw_file(store, name))]
        case EditFile(name) if name in own_files.own_files(store):
            return open_own_file(visit, name)
        case Starter(name) if name in authoring.STARTERS:
            return [Save(name, authoring.starter(name))]
        case RemoveFile(name) if record := store.read(own_files.OWN + name, own_files.OwnFile):
            store.write(REMOVED_KEY, record)
            store.remove(own_files.OWN + name)
            store.write(REPORT_KEY, Report(name=name, outcome="removed"))
        case RestoreFile(name) if record := store.read(REMOVED_KEY, own_files.OwnFile):
            _keep(visit, own_files.file_name(name), record.raw)
    return ()


def _keep(visit: Visit, name: str, raw: bytes | None) -> Report:
    store = visit.store
    was_there = name in own_files.own_files(store)
    too_large = Problem(
        Path(name), None, PoreError("too-large", most=MAX_UPLOAD_BYTES // 1_000_000)
    )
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
