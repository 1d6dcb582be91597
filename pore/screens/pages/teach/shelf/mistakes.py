"""What became of the last upload, and the mistakes in a file."""

from collections.abc import Sequence

from pore.classroom.shelf.items import is_unsaved, item_at
from pore.classroom.shelf.uploads import (
    MOST_LISTED,
    REPORT_KEY,
    ListedMistake,
    UploadReport,
    listed_mistakes,
)
from pore.content.problems import Problem
from pore.language.words import Words, capitalised
from pore.screens.kit.blocks import Button, Group, Text, group, note
from pore.screens.visit import Visit

from .shelf_actions import MendRefused, ReplaceNamesake


def upload_report(visit: Visit) -> Group | None:
    words, store = visit.words, visit.store
    if (report := store.read(REPORT_KEY, UploadReport)) is None:
        return None
    if not report.key:
        title = words.phrase("own.refused", name=report.name)
        said = _mistakes(words, title, report.mistakes, report.unlisted, words("own.mend"))
        mend = Button(words("own.mend-here"), MendRefused(), icon="notes")
        return group("feedback own-report", said, mend if report.mendable else None)
    item = item_at(store, report.key)
    if item is None or item.draft or is_unsaved(store, report.key):
        return None
    title = words.phrase("own.added", name=item.file)
    if item_at(store, report.namesake) is None:
        return group("feedback own-report", note("right", title))
    return group(
        "feedback own-report",
        note("right", title, words("own.kept-both", name=report.name)),
        Button(words("own.replace-earlier"), ReplaceNamesake()),
    )


def left_out(words: Words, name: str, problems: tuple[Problem, ...], advice: str) -> Group:
    title = words.phrase("own.left-out", name=name)
    return _mistakes(words, title, listed_mistakes(problems), len(problems[MOST_LISTED:]), advice)


def _mistakes(
    words: Words, title: str, mistakes: Sequence[ListedMistake], unlisted: int, advice: str
) -> Group:
    rows = (
        group(
            "own-mistake",
            Text(words("own.line", line=each.line), "label") if each.line else None,
            Text(capitalised(each.message.get(words.language, ""))),
        )
        for each in mistakes
    )
    return group(
        "note wrong own-mistakes",
        Text(title, "note-title", icon="wrong"),
        rows,
        Text(words("own.more", count=unlisted)) if unlisted else None,
        Text(advice, "own-advice"),
    )
