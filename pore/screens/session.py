"""One browser tab's conversation with the server. web/connection.js is the other side.

The tab sends what has changed in its storage and what was tapped. It gets back what to store
and what to show. Nothing here outlives a reply that the browser could not supply again.
"""

import logging
import secrets
import time
from base64 import b64encode
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from threading import Lock

from pydantic import BaseModel, Field, ValidationError

from pore.training.store import TAB, Store

from . import frame
from .beats import beats_as_json
from .blocks import Action, Block, Button, Group, Text, as_json, group, note
from .effects import CLOSE, Beat, Effect, Goto, Notice, Open, Save
from .pages import page_named
from .visit import Address, Site, Visit

STORAGE_REFUSED = TAB + "storage-refused"  # set by web/storage.js

_log = logging.getLogger(__name__)


class Message(BaseModel):
    session: str
    number: int  # rises with each new message, so that one sent twice counts once
    seen: int  # the last reply that the tab has stored
    changes: dict[str, str | None]
    action: Action = ()
    base_url: str = Visit.base_url
    clock: float = 0  # the browser's, in seconds since 1970
    utc_offset: int = Field(0, gt=-1440, lt=1440)  # in minutes


class Session:
    def __init__(self, site: Site, browser_language: str | None = None) -> None:
        self.id = secrets.token_hex(8)
        self._visit = Visit(Address(""), Store(), site, browser_language)
        self._answered: int | None = None  # None until the tab has sent its storage
        self._replies = 0
        self._unconfirmed: list[tuple[int, str, str | None]] = []
        self._dialog = CLOSE
        self._effects: list[Effect] = []  # for the next reply
        self._notice: Notice | None = None
        self._is_warned = False
        self._clock_error = 0.0  # progress is dated by the browser's clock, not the server's
        self._zone = timezone(timedelta())
        self._lock = Lock()  # Streamlit may start a run before the last one has stopped.

    def receive(self, address: Address, raw_message: object) -> None:
        try:
            message = Message.model_validate(raw_message)
        except ValidationError:
            return
        with self._lock:
            if message.session != self.id or message.number <= (self._answered or 0):
                return
            self._answered = message.number
            self._unconfirmed = [w for w in self._unconfirmed if w[0] > message.seen]
            # A computer whose battery has died may think that it is 1970.
            self._clock_error = message.clock - time.time() if 1e9 < message.clock < 1e10 else 0
            self._zone = timezone(timedelta(minutes=message.utc_offset))
            self._visit = replace(self._visit, base_url=message.base_url)
            self._arrive_at(address)
            self._visit.store.learn(message.changes)
            try:
                self._act(message.action)
            except Exception:
                self._fail()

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
            self._dialog, self._notice = CLOSE, None
            self._visit.store.leave_address()
        now = datetime.fromtimestamp(time.time() + self._clock_error, self._zone)
        self._visit = replace(self._visit, address=address, now=now)

    def _fail(self) -> None:
        _log.exception("A fault on /%s", self._visit.address.page)
        self._notice = Notice("wrong", (self._visit.words("notice.failed"),))

    def _act(self, action: Action) -> None:
        visit = self._visit
        self._notice = None if action else self._notice
        match action:
            case ():
                pass
            case ("open", name, *subject):
                self._dialog = Open(name, "".join(subject))
            case ("close",):
                self._dialog = CLOSE
            case ("dismiss",):
                visit.store.troubles.clear()
                self._is_warned = STORAGE_REFUSED in visit.store.entries
            case ("set", name, value):
                self._effects += frame.change_setting(visit, name, value)
            case ("guest", switch):
                self._effects += frame.switch_guest(visit, is_on=switch == "on")
            case _:
                self._effects += page_named(visit.address.page).act(visit, action)

    def _screen(self) -> dict[str, object]:
        effects, self._effects = self._effects, []
        for effect in effects:
            if isinstance(effect, Open):
                self._dialog = effect
            elif isinstance(effect, Notice):
                self._notice = effect
        try:
            body, dialog = page_named(self._visit.address.page).draw(self._visit), self._sheet()
        except Exception:
            self._fail()
            body, dialog = group("page"), None
        visit, words, page = self._visit, self._visit.words, self._visit.address.page
        return {
            "title": f"{words(f'nav.{page}')} · Pore" if page else "Pore",
            "language": words.language,
            "indices": visit.settings.indices,
            "four_colours": visit.settings.four_colours,
            "offline": words("notice.offline"),
            "header": as_json(frame.header(visit)),
            "notice": as_json(self._notices()),
            "beats": beats_as_json((e for e in effects if isinstance(e, Beat)), body),
            "saves": [
                (effect.filename, b64encode(effect.content).decode())
                for effect in effects
                if isinstance(effect, Save)
            ],
            "goto": as_json(next((e for e in effects if isinstance(e, Goto)), None)),
            "body": as_json(body),
            "dialog": as_json(dialog),
        }

    def _sheet(self) -> Block | None:
        name, visit = self._dialog.dialog, replace(self._visit, subject=self._dialog.subject)
        dialogs = {**frame.DIALOGS, **page_named(visit.address.page).dialogs}
        if name not in dialogs:
            return None
        shown = dialogs[name](visit)
        close = Button(visit.words("close"), ("close",), style="icon", icon="close")
        head = group("dialog-head", Text(shown.title, "heading"), close)
        # The page's own notice would lie under the dialog.
        said = note(self._notice.tone, "", *self._notice.lines) if self._notice else None
        return group(f"sheet {name}-sheet", head, said, shown.body, label=shown.title)

    def _notices(self) -> Group | None:
        store, words = self._visit.store, self._visit.words
        troubles = dict.fromkeys(store.troubles)
        if STORAGE_REFUSED in store.entries and not self._is_warned:
            troubles["refused"] = None
        notice = self._notice if self._notice and self._dialog == CLOSE else Notice("tip", ())
        lines = (*(words(f"notice.{trouble}") for trouble in troubles), *notice.lines)
        if not lines:
            return None
        return group(
            f"notice {notice.tone}",
            note(notice.tone, "", *lines),
            Button(words("close"), ("dismiss",), style="icon", icon="close"),
        )
