"""Exporting all that a browser holds, and adding a file to it. An import destroys no work."""

from collections.abc import Mapping
from datetime import date

from pydantic import ValidationError

from pore.classroom.shelf import EDITS, SHELF
from pore.play.match import MATCH_KEY, Match
from pore.play.score_pad import PAD_KEY, ScorePad
from pore.play.shared_game import PASSED_KEY, PassedGame
from pore.rooms.codes import TOKEN_KEY, Token
from pore.rooms.keys import IMPORTED_KEY, add_token
from pore.storage.old_records import Fields
from pore.storage.store import Record, Store
from pore.training.progress.aid import follow_mastery
from pore.training.progress.file import kind_of_progress, merge_progress

from .file import carried, contents_of, damaged, file_of
from .games import bring_games

_GAMES: dict[str, type[Record]] = {MATCH_KEY: Match, PASSED_KEY: PassedGame, PAD_KEY: ScorePad}


def export_file(store: Store, today: date) -> bytes:
    for key in carried(store.entries):
        if kind := _kind_of(key):
            store.read(key, kind)  # A damaged record is set aside, or the file would be refused.
    return file_of(store.entries, today)


def import_file(store: Store, raw: bytes, today: date, *, skips_damaged: bool = False) -> list[str]:
    """Adds all of the file, or raises ProgressFileError and changes nothing.

    Returns the keys of the games that were left out, since this browser is in the middle of others.
    """
    records, is_progress_file = contents_of(raw)
    checked = _checked(records, skips_damaged=skips_damaged)
    if any(key.startswith(SHELF) for key in checked):
        from .shelf import bring_shelf  # A learner's browser need not load the editor's code.

        bring_shelf(store, checked)  # Only this can still refuse, so it goes first.
    merge_progress(store, {key: each for key, each in checked.items() if kind_of_progress(key)})
    if is_progress_file:  # It lacks the level of aid, but has the mastery that earned it.
        follow_mastery(store, today)
    for key in sorted(checked, key=lambda key: key != TOKEN_KEY):
        if isinstance(token := checked[key], Token):
            add_token(store, token)
    for key, fields in records.items():
        if _kind_of(key) is None and key not in store.entries:
            store.write_unchecked(key, fields)
    return bring_games(store, checked)


def _checked(records: Mapping[str, Fields], *, skips_damaged: bool) -> dict[str, Record]:
    checked: dict[str, Record] = {}
    for key, fields in records.items():
        try:
            if kind := _kind_of(key):
                checked[key] = kind.model_validate(fields)
        except ValidationError as error:
            if not skips_damaged:
                raise damaged(key) from error
    return checked


def _kind_of(key: str) -> type[Record] | None:
    """Gives the record's class, or None for one that is never merged, such as a setting."""
    if key.startswith((SHELF, EDITS)):
        from .shelf import kind_on_shelf

        return kind_on_shelf(key)
    if key == TOKEN_KEY or key.startswith(IMPORTED_KEY):
        return Token
    return _GAMES.get(key) or kind_of_progress(key)
