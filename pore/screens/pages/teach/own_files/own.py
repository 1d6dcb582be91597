"""/teach?view=own: a teacher's own files, their mistakes, and how to write them."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from pore.classroom.own_files import OWN, own_files
from pore.classroom.upload_report import MOST_LISTED, REPORT_KEY, Finding, Report, findings_of
from pore.content.authoring import STARTERS
from pore.content.lessons import Lesson
from pore.content.library import Addition
from pore.content.problems import Problem, quoted
from pore.language.words import Words, capitalised
from pore.screens.kit.actions import OpenFile
from pore.screens.kit.blocks import Block, Button, Group, Text, Upload, group, note
from pore.screens.kit.server_address import content_command
from pore.screens.kit.start_links import present_link
from pore.screens.visit import Page, Visit

from ..overview import tool_heading
from . import own_uploads as do

_GUIDE = ("start", "cards", "answers", "layout", "kinds", "everyone")
_EXAMPLE = """\
title: {title}
puzzles:
  - id: my-first
    trick: 7H JC KH 8S
    answer: 7H"""
_MOST_RENAMES_SHOWN = 4


def _draw(visit: Visit) -> Block:
    words, report = visit.words, visit.store.read(REPORT_KEY, Report)
    said = _said(visit, report)
    editor = Button(words("edit.make"), href=visit.link("teach", view="edit"), icon="new")
    return group(
        "page own",
        tool_heading(visit, words("own.title"), words("own.lead")),
        group(
            "own-columns",
            group(
                "own-column",
                group(
                    "own-drop",
                    Upload(words("own.upload"), OpenFile()),
                    Text(words("own.where"), "small"),
                ),
                group("feedback own-report", said) if said else None,
                _section(words("own.here"), list(_uploads(visit, report))),
                _section(words("own.served"), list(_served(visit))),
            ),
            group("own-column", editor, _guide(visit)),
        ),
    )


def _section(heading: str, files: Sequence[Group]) -> Group | None:
    return group("own-column", Text(heading, "heading"), files) if files else None


def _said(visit: Visit, report: Report | None) -> Group | None:
    if report is None or report.outcome == "removed":
        return None
    words = visit.words
    said = words.phrase(f"own.{report.outcome}", name=report.name)
    if report.outcome == "refused":
        return _mistakes(words, said, report.findings, report.unlisted, words("own.mend"))
    return note("right", said) if report.is_saved(visit.store) else None


def _removed(words: Words, name: str) -> Group:
    undo = Button(words("own.undo"), do.RestoreFile(name), style="quiet primary", icon="undo")
    said = group("note plain own-removed", Text(words.phrase("own.removed", name=name)), undo)
    return group("feedback own-report", said)


def _uploads(visit: Visit, report: Report | None) -> Iterator[Group]:
    words = visit.words
    added = {
        each.path: each for each in visit.library.additions[len(visit.site.library.additions) :]
    }
    files = own_files(visit.store)
    # The offer to undo stands where the file stood, so that it is in sight.
    for name in sorted({*files, report.name} if report and report.outcome == "removed" else files):
        if (file := files.get(name)) is None:
            yield _removed(words, name)
            continue
        tools = group(
            "own-tools",
            Button(words("edit.open"), do.EditFile(name), style="quiet", icon="notes"),
            Button(words("own.download"), do.DownloadFile(name), style="quiet", icon="download"),
            Upload(words("own.replace"), do.ReplaceFile(name)),
            Button(words("own.remove"), do.RemoveFile(name), style="quiet", icon="trash"),
        )
        if OWN + name in visit.store.unsaved:
            yield note("wrong", words.phrase("own.unsaved", name=name), words("own.make-room"))
        if file.path in added:
            yield _file(visit, added[file.path], tools)
        else:
            left_out = _left_out(words, name, file.problems, words("own.mend"))
            yield group("own-file", left_out, tools, label=name)


def _served(visit: Visit) -> Iterator[Group]:
    """Only files' names are shown: every pupil can open this page."""
    words, library = visit.words, visit.site.library
    for path, problems in groupby(library.problems, key=lambda problem: problem.path):
        yield _left_out(words, quoted(path.name), tuple(problems), words("own.mend-served"))
    for addition in library.additions:
        yield _file(visit, addition, None)


def _file(visit: Visit, addition: Addition, tools: Group | None) -> Group:
    words, content, name = visit.words, addition.content, quoted(addition.path.name, 100)
    if isinstance(content, Lesson):
        page, which = "learn", {"lesson": content.id}
        size, views = words("own.lesson", count=len(content.steps)), ["present", "share"]
    else:
        page, which, count = "puzzles", {"theme": content.id}, len(content.puzzles)
        size = words("own.one-puzzle" if count == 1 else "own.puzzles", count=count)
        views = ["present", "share", "print"]
    hrefs = {view: visit.link("teach", view=view, **which) for view in views}
    hrefs["present"] = present_link(visit, **which)
    links = (Button(words(f"own.{view}"), href=href, style="quiet") for view, href in hrefs.items())
    opening = Button(words("own.open"), href=visit.link(page, **which), style="quiet primary")
    return group(
        "own-file",
        group("", Text(visit.say(content.title), "subheading"), Text(f"{size} · {name}", "small")),
        _renamed(words, addition),
        group("own-links", opening, links),
        tools,
        label=name,
    )


def _renamed(words: Words, addition: Addition) -> Text | None:
    changes = [
        f"{old} → {new}" for old, new in islice(addition.renamed.items(), _MOST_RENAMES_SHOWN)
    ]
    changes += ["…"] * (len(addition.renamed) > len(changes))
    return Text(words("own.renamed", changes=", ".join(changes)), "small") if changes else None


def _left_out(words: Words, name: str, problems: tuple[Problem, ...], advice: str) -> Group:
    title = words.phrase("own.left-out", name=name)
    return _mistakes(words, title, findings_of(problems), len(problems[MOST_LISTED:]), advice)


def _mistakes(
    words: Words, title: str, findings: Sequence[Finding], unlisted: int, advice: str
) -> Group:
    rows = (
        group(
            "own-mistake",
            Text(words("own.line", line=each.line), "label") if each.line else None,
            Text(capitalised(each.message.get(words.language, ""))),
        )
        for each in findings
    )
    return group(
        "note wrong own-mistakes",
        Text(title, "note-title", icon="wrong"),
        rows,
        Text(words("own.more", count=unlisted)) if unlisted else None,
        Text(advice, "own-advice"),
    )


def _guide(visit: Visit) -> Group:
    words = visit.words
    title = words("own.guide.example-title")
    starters = (
        Button(words(f"own.starter.{name}"), do.Starter(name), style="quiet", icon="download")
        for name in STARTERS
    )
    guide = group(
        "own-guide",
        Text(_EXAMPLE.format(title=title), "own-code"),
        group("own-links", starters),
        (Text(words(f"own.guide.{part}")) for part in _GUIDE),
        Text(content_command(visit), "own-code"),
    )
    return group("fold", Text(words("own.guide.title"), "fold-title"), guide)


PAGE = Page(_draw, do.act)
