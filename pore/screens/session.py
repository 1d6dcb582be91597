"""One browser tab's conversation with the server. web/modules/connection.js is the other side.

The tab sends its address, what has changed in its storage and what was tapped. It gets back what
to store and what to show. Any reply may be lost, so each repeats what the tab has not confirmed.
"""

import json
import logging
import secrets
import sys
import time
from base64 import b64encode
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from threading import Lock

from pydantic import BaseModel, Field, ValidationError

from pore.belongings.server_copy import ServerCopy
from pore.rooms.limits import RoomError
from pore.storage.settings import GUEST_KEY
from pore.storage.store import STORAGE_REFUSED, ReadOnlyStore, Store

from . import frame
from .address import Address
from .kit.actions import Action, ChangeSetting, CloseDialog, OpenDialog, Redraw, read_action
from .kit.beats import beats_as_json
from .kit.blocks import Block, Button, Group, Text, as_json, group, note
from .kit.departures import Depart, depart
from .kit.effects import CLOSE, Beat, Effects, Goto, Notice, Open, Save
from .kit.phone_access import LookAgain, SwitchPhones, look_again, switch_phones
from .pages import PAGES, page_of
from .visit import PhoneSwitch, Site, Visit

_log = logging.getLogger(__name__)


class Dismiss(Action):
    """Closes the notice."""


class Message(BaseModel):
    session: str
    number: int  # It rises with each new message, so that one sent twice counts once.
    seen: int  # This is the last reply that the tab has stored.
    address: str  # It is relative to the home page.
    changes: dict[str, str | None]
    action: list[object] = Field([], max_length=16)
    base_url: str = Visit.base_url
    clock: float = 0  # This is the browser's, in seconds since 1970.
    utc_offset: int = Field(0, gt=-1440, lt=1440)  # It is in minutes.


class Session:
    def __init__(
        self,
        site: Site,
        browser_language: str | None = None,
        network_address: str = "",
        copy: ServerCopy | None = None,
    ) -> None:
        self.id = secrets.token_hex(8)
        self._visit = Visit(
            Address(""), Store(), site, browser_language, network_address=network_address, copy=copy
        )
        self._answered: int | None = None  # It is None until the tab has sent its storage.
        self._replies = 0
        self._unconfirmed: list[tuple[int, str, str | None]] = []
        self._dialog = CLOSE
        self._address: Address | None = None  # It is as asked for, even if it has no page.
        self._effects: Effects = ()  # They are the last message's, until the next confirms them.
        self._notice: Notice | None = None
        self._is_warned = False
        self._clock_error = 0.0  # Progress is dated by the browser's clock, not the server's.
        self._zone = timezone(timedelta())
        self._address_size = 0
        self._lock = Lock()  # A tab may be back on a new line before the old one has closed.

    def offer(self, phone_switch: PhoneSwitch | None) -> None:
        """Sets the phone switch of the current connection, since a session may move to another."""
        self._visit = replace(self._visit, phone_switch=phone_switch)

    def answer(self, message: str) -> str:
        """Takes JSON and gives JSON. Anything but a message only asks for the reply again."""
        with suppress(ValueError, RecursionError):
            self.receive(json.loads(message))
        return json.dumps(self.reply(), separators=(",", ":"), check_circular=False)

    def receive(self, raw_message: object) -> None:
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
            self._address_size = sys.getsizeof(message.address)
            self._move_to_now()
            self._learn(message.changes)
            was_sent_on, self._effects = self._goto is not None, ()
            try:
                self._arrive_at(message.address, keeps_notice=was_sent_on)
                self._restore()
                self._effects = self._act(message.action)
            except RoomError as error:
                self._notice = Notice("wrong", (error.tell(self._visit.words),))
            except Exception:
                self._fail()
            for effect in self._effects:
                if isinstance(effect, Open):
                    self._dialog = effect
                elif isinstance(effect, Notice):
                    self._notice = effect

    def reply(self) -> dict[str, object]:
        with self._lock:
            self._move_to_now()
            self._replies += 1
            screen = None if self._answered is None else self._screen()
            if self._visit.copy and not self._visit.is_guest:
                self._visit.copy.follow(self._visit.store)
            writes = self._visit.store.take_writes()
            self._unconfirmed += [(self._replies, key, text) for key, text in writes.items()]
            return {
                "session": self.id,
                "number": self._replies,
                "answered": self._answered,
                "writes": list(self._unconfirmed),
                "screen": screen,
            }

    def size(self) -> int:
        """Counts the bytes held for the tab, most of which are the mirror of its storage."""
        with self._lock:
            entries = self._visit.store.entries
            unconfirmed = (text for _, _, text in self._unconfirmed)
            others = (self._visit.base_url, self._dialog.dialog, self._dialog.subject)
            texts = (*entries, *entries.values(), *unconfirmed, *others)
            return self._address_size + sum(map(sys.getsizeof, texts))

    @property
    def can_prepare(self) -> bool:
        return self._answered is not None and bool(page_of(self._visit).prepare)

    def prepare(self) -> None:
        with self._lock:
            if not self._goto and (prepare := page_of(self._visit).prepare):
                try:
                    prepare(self._to_read)
                except Exception:  # It would close the socket, again at each reconnection.
                    _log.exception("A fault in preparing /%s", self._visit.address.page)

    @property
    def _to_read(self) -> Visit:
        """Whatever draws or prepares gets this visit, so that it cannot change what is stored."""
        return replace(self._visit, store=ReadOnlyStore(self._visit.store))

    @property
    def _goto(self) -> Goto | None:
        return next((effect for effect in self._effects if isinstance(effect, Goto)), None)

    def _move_to_now(self) -> None:
        now = datetime.fromtimestamp(time.time() + self._clock_error, self._zone)
        self._visit = replace(self._visit, now=now, rooms_found={})

    @property
    def _is_changing_hands(self) -> bool:
        return any(key == GUEST_KEY for _, key, _ in self._unconfirmed)

    def _restore(self) -> None:
        visit = self._visit
        if visit.copy and (visit.is_guest or self._is_changing_hands):
            visit.copy.pause()
        elif visit.copy:
            visit.copy.restore(visit.store, visit.now.date())

    def _learn(self, changes: dict[str, str | None]) -> None:
        if self._is_changing_hands:
            return  # The tab has not switched yet, so these are the other person's.
        store = self._visit.store
        unsaved = store.unsaved
        store.learn(changes)
        if store.unsaved - unsaved and self._notice and self._notice.tone == "right":
            self._notice, self._is_warned = None, False  # What it announced was not saved.

    def _arrive_at(self, href: str, *, keeps_notice: bool) -> None:
        address = Address.read(href, self._visit.library.ids)
        if address.asks_for_guest:
            frame.become_guest(self._visit)
        if address == self._address:
            return
        if self._address is not None:  # The first arrival may be a reload.
            self._visit.store.leave_address()
        self._address, self._dialog = address, CLOSE
        self._notice = self._notice if keeps_notice else None
        is_known = address.page in PAGES
        self._visit = replace(
            self._visit, address=address if is_known else replace(address, page="")
        )
        if not is_known:
            self._notice = Notice("tip", (self._visit.words("notice.no-such-page"),))

    def _fail(self) -> None:
        _log.exception("A fault on /%s", self._visit.address.page)
        self._notice = Notice("wrong", (self._visit.words("notice.failed"),))

    def _act(self, sent: list[object]) -> Effects:
        if not sent:
            return ()
        visit, self._notice = self._visit, None
        page = page_of(visit)  # Loading a page makes its actions known.
        match action := read_action(sent):
            case None | Redraw():
                pass
            case OpenDialog(dialog, subject):
                self._dialog = Open(dialog, subject)
            case CloseDialog():
                self._dialog = CLOSE
            case Dismiss():
                visit.store.troubles.clear()
                self._is_warned = STORAGE_REFUSED in visit.store.entries
            case Depart():
                return depart(visit, action)
            case SwitchPhones(is_on):
                return switch_phones(visit, is_on=is_on)
            case LookAgain():
                return look_again(visit)
            case ChangeSetting():
                return frame.change_setting(visit, action)
            case frame.SwitchGuest(is_on):
                return frame.switch_guest(visit, is_on=is_on)
            case _:
                return page.act(visit, action)
        return ()

    def _screen(self) -> dict[str, object]:
        effects = self._effects
        saves = [
            (e.filename, b64encode(e.content).decode()) for e in effects if isinstance(e, Save)
        ]
        # The page that is being left is not settled: after a guest, that could write to the owner.
        if self._goto:
            return {"saves": saves, "goto": as_json(self._goto), "beats": []}
        visit = self._to_read
        try:
            page_of(visit).settle(self._visit)
            body, dialog = page_of(visit).draw(visit), self._sheet(visit)
        except Exception:
            self._fail()
            self._dialog = CLOSE  # An open dialog would hide the notice.
            body, dialog = group("page"), None
        words, page = visit.words, visit.address.page
        return {
            "title": f"{words(f'nav.{page}')} · Pore" if page else "Pore",
            "language": words.language,
            "indices": visit.settings.indices_in(words.language),
            "card_names": words.card_names,
            "four_colours": visit.settings.four_colours,
            "banner": {name: words(f"notice.{name}") for name in ("offline", "ignored")},
            "header": as_json(frame.header(visit)),
            "notice": as_json(self._notices()),
            "beats": beats_as_json((e for e in effects if isinstance(e, Beat)), body),
            "saves": saves,
            "goto": None,
            "body": as_json(body),
            "dialog": as_json(dialog),
        }

    def _sheet(self, visit: Visit) -> Block | None:
        name, visit = self._dialog.dialog, replace(visit, subject=self._dialog.subject)
        dialogs = {**frame.DIALOGS, **page_of(visit).dialogs}
        if name not in dialogs:
            return None
        shown = dialogs[name](visit)
        close = Button(visit.words("close"), CloseDialog(), style="icon", icon="close")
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
            Button(words("close"), Dismiss(), style="icon", icon="close"),
        )
