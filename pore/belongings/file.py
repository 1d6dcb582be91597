"""The one file. It holds the browser's records as they are stored, so it is quick to write."""

import json
import re
from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from pore.content.document import text_of
from pore.content.problems import FileError
from pore.engine.errors import excerpt
from pore.storage import migrations
from pore.storage.old_records import Fields
from pore.storage.store import SET_ASIDE, TAB
from pore.training.progress.file import EXPORTED_KEY, ProgressFileError, read_progress

MOST_BYTES = 10_000_000  # A browser holds about half of this for a site.
MOST_RECORDS = 10_000
COPIED_KEY = "server-copy"

_ONLY_HERE = (TAB, SET_ASIDE)
_ABOUT_THIS_BROWSER = (EXPORTED_KEY, COPIED_KEY)
_HEADING = re.compile(r'"pore"\s*:\s*"everything"')


class Contents(NamedTuple):
    records: dict[str, Fields]
    is_progress_file: bool = False


def is_carried(key: str) -> bool:
    return not key.startswith(_ONLY_HERE) and key not in _ABOUT_THIS_BROWSER


def carried(entries: Mapping[str, str]) -> dict[str, str]:
    return {key: text for key, text in entries.items() if is_carried(key)}


def file_of(entries: Mapping[str, str], today: date) -> bytes:
    """Writes JSON with one record on a line. Text that is no record is left out."""
    kept = sorted(carried(entries).items())
    lines = ",\n".join(f"{json.dumps(key)}: {text}" for key, text in kept if _is_record(text))
    heading = f'"pore": "everything", "format": {migrations.FORMAT}, "saved": "{today}"'
    return f'{{{heading}, "records": {{\n{lines}\n}}}}\n'.encode(errors="backslashreplace")


def contents_of(raw: bytes) -> Contents:
    """Reads this file or a progress file, into today's format. Raises ProgressFileError."""
    try:
        text = text_of(raw)
    except FileError as error:
        raise ProgressFileError("whole-file", detail=error, line=error.line) from error
    if not _HEADING.search(text):
        progress = {key: each.model_dump(mode="json") for key, each in read_progress(raw).items()}
        return Contents(progress, is_progress_file=True)
    by_format: dict[int, dict[str, Fields]] = {}
    for key, fields in _listed_in(text).items():
        if not (is_carried(key) and isinstance(fields, dict)):
            raise damaged(key)
        by_format.setdefault(_format_of(fields, key), {})[key] = fields
    records = migrations.migrated(by_format)
    if records.damaged:
        raise damaged(min(records.damaged))
    return Contents(records)


def damaged(name: str) -> ProgressFileError:
    return ProgressFileError("damaged", detail=excerpt(name, 80))


def _listed_in(text: str) -> dict[str, Any]:
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise ProgressFileError("broken", line=error.lineno) from error
    except ProgressFileError:
        raise
    except (ValueError, RecursionError) as error:
        raise damaged("records") from error
    if not isinstance(data, dict) or not isinstance(records := data.get("records"), dict):
        raise damaged("records")
    _format_of(data, "format")
    if len(records) > MOST_RECORDS:
        raise ProgressFileError("too-many", line=1, detail=MOST_RECORDS)
    return records


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ProgressFileError("twice", detail=excerpt(key, 80))
        found[key] = value
    return found


def _format_of(fields: Fields, name: str) -> int:
    """Takes the format's number out of `fields`."""
    try:
        return migrations.known_format(fields.pop("format", None))
    except migrations.NewerFormatError as error:
        raise ProgressFileError("newer") from error
    except ValueError as error:
        raise damaged(name) from error


def _is_record(text: str) -> bool:
    try:
        fields = json.loads(text)
        return isinstance(fields, dict) and bool(migrations.known_format(fields.get("format")))
    except (ValueError, RecursionError):
        return False
