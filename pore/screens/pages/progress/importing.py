"""Importing a person's file, however it came, and saying how that went."""

from base64 import b64decode

from pore.belongings.carrying import import_file
from pore.belongings.file import MOST_BYTES
from pore.screens.kit.actions import Action
from pore.screens.kit.effects import Notice
from pore.screens.visit import Visit
from pore.training.progress.file import ProgressFileError


class ImportFile(Action):
    """This file may be larger than any other upload, since it holds them all."""

    filename: str = ""
    encoded: str = ""


def import_upload(visit: Visit, upload: ImportFile) -> Notice:
    try:
        raw = b64decode(upload.encoded, validate=True)
    except ValueError:  # The browser sends no file that is too large.
        raw = None
    if raw is None or len(raw) > MOST_BYTES:
        return _refusal(visit, ProgressFileError("too-large", count=MOST_BYTES // 1_000_000))
    return imported(visit, raw, "keeping.imported")


def imported(visit: Visit, raw: bytes, success: str) -> Notice:
    """`success` is the catalogue key of what is said if all goes well."""
    try:
        clashes = import_file(visit.store, raw, visit.now.date())
    except ProgressFileError as error:
        return _refusal(visit, error)
    words = visit.words
    return Notice("right", (words(success), *(words(f"keeping.stayed.{key}") for key in clashes)))


def _refusal(visit: Visit, error: ProgressFileError) -> Notice:
    return Notice("wrong", (visit.words("keeping.not-imported"), error.tell(visit.words)))
