"""One browser tab's conversation with the server. web/connection.js is the other side.

The tab sends what has changed in its storage and what was tapped. It gets back what to store
and what to show. Nothing here outlives a reply that the browser could not supply again.
"""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from threading import Lock

from pydantic import BaseModel, ValidationError

from pore.content.library import Library
from pore.training.store import TAB, Store

from . import frame
from .blocks import Action, Beat, Button, Group, Text, as_json, group, note
from .pages import home, learn, puzzles, rules, table
from .visit import Address, Visit

PAGES = {
    "": home.PAGE,
    "learn": learn.PAGE,
    "puzzles": puzzles.PAGE,
    "table": table.PAGE,
    "rules": rules.PAGE,
}
STORAGE_REFUSED = TAB + "storage-refused"  # set by web/storage.js


class Message(BaseModel):
    session: str
    number: int  # rises with each new message, so that one sent twice counts once
    seen: int  # the last reply that the tab has stored
    changes: dict[str, str | None]
    action: Action = ()


class Session:
    def __init__(self, library: Library, browser_language: str | None = None) -> None:
        self.id = secrets.token_hex(8)
        self._visit = Visit(Address(""), Store(), library, browser_language)
        self._answered: int | None = None  # None until the tab has sent its storage
        self._replies = 0
        self._unconfirmed: list[tuple[int, str, str | None]] = []
        self._dialog = ""
        self._beats: Sequence[Beat] = ()
        self._is_warned = False
        self._lock = Lock()  # Streamlit may start a run before the last one has stopped.

    def receive(self, address: Address, raw_message: object) -> Address:
        """Returns the address that the tab should be at afterwards."""
        try:
            message = Message.model_validate(raw_message)
        except ValidationError:
            return address
        with self._lock:
            self._arrive_at(address)
            if message.session == self.id and message.number > (self._answered or 0):
                self._answered = message.number
                self._unconfirmed = [w for w in self._unconfirmed if w[0] > message.seen]
                self._visit.store.learn(message.changes)
                self._act(message.action)
            return self._visit.address

    def reply(self, address: Address) -> dict[str, object]:
        with self._lock:
            self._arrive_at(address)
            self._replies += 1
            screen = None if self._answered is None else self._screen()
            writes = self._visit.store.take_writes()
            self._unconfirmed += [(self._replies, key, text) for key, text in writes.items()]
            return {
                "session": self.id,
                "number": self._replies,
                "answered": self._answered,
                "writes": list(self._unconfirmed),
                "screen": screen,
            }

    def _arrive_at(self, address: Address) -> None:
        if address != self._visit.address:
            self._visit, self._dialog = replace(self._visit, address=address), ""

    def _act(self, action: Action) -> None:
        visit = self._visit
        match action:
            case ():
                pass
            case ("open", name):
                self._dialog = name
            case ("close",):
                self._dialog = ""
            case ("dismiss",):
                visit.store.troubles.clear()
                self._is_warned = STORAGE_REFUSED in visit.store.entries
            case ("set", name, value):
                frame.change_setting(visit, name, value)
                if name == "language":  # A language in the address would overrule the choice.
                    params = {k: v for k, v in visit.address.params.items() if k != "lang"}
                    self._arrive_at(Address(visit.address.page, params))
            case _:
                self._beats = PAGES[visit.address.page].act(visit, action)

    def _screen(self) -> dict[str, object]:
        visit, words = self._visit, self._visit.words
        page = PAGES[visit.address.page]
        beats, self._beats = self._beats, ()
        body, dialog = page.draw(visit), None
        if make_dialog := {**frame.DIALOGS, **page.dialogs}.get(self._dialog):
            shown = make_dialog(visit)
            close = Button(words("close"), ("close",), style="icon", icon="close")
            head = group("dialog-head", Text(shown.title, "heading"), close)
            dialog = group(f"sheet {self._dialog}-sheet", head, shown.body, label=shown.title)
        return {
            "title": f"{words(f'nav.{visit.address.page}')} · Pore"
            if visit.address.page
            else "Pore",
            "language": words.language,
            "indices": visit.settings.indices,
            "offline": words("notice.offline"),
            "header": as_json(frame.header(visit)),
            "notice": as_json(self._notice()),
            "beats": as_json(beats),
            "body": as_json(body),
            "dialog": as_json(dialog),
        }

    def _notice(self) -> Group | None:
        store, words = self._visit.store, self._visit.words
        troubles = dict.fromkeys(store.troubles)
        if STORAGE_REFUSED in store.entries and not self._is_warned:
            troubles["refused"] = None
        if not troubles:
            return None
        return group(
            "notice",
            note("tip", "", *(words(f"notice.{trouble}") for trouble in troubles)),
            Button(words("close"), ("dismiss",), style="icon", icon="close"),
        )
