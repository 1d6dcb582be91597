"""What a browser remembers of live classes. The classes themselves are in their rooms."""

from datetime import date

from pore.storage.store import TAB, Flag, Record, Store

OPENED = "class/"  # The class's code follows.
JOINED = "joined-class/"  # This browser is a pupil's in the class whose code follows.
LEADING_KEY = TAB + "leading"
ATTENDING_KEY = TAB + "attending"


class OpenedClass(Record):
    title: str
    day: date


class Leading(Record):
    """Names the class whose phones follow this tab."""

    code: str


class Attending(Record):
    """Names the class in which this tab is a pupil's."""

    code: str
    table: str = ""  # The tab was last taken to this table.


def opened_codes(store: Store) -> list[str]:
    return sorted(key.removeprefix(OPENED) for key in store.entries if key.startswith(OPENED))


def note_opened(store: Store, code: str, opened: OpenedClass) -> None:
    store.write(OPENED + code, opened)
    start_leading(store, code)


def opened_class(store: Store, code: str) -> OpenedClass | None:
    return store.read(OPENED + code, OpenedClass)


def forget_class(store: Store, code: str) -> None:
    store.remove(OPENED + code)
    if led_code(store) == code:
        stop_leading(store)


def led_code(store: Store) -> str | None:
    leading = store.read(LEADING_KEY, Leading)
    return leading.code if leading else None


def start_leading(store: Store, code: str) -> None:
    store.write(LEADING_KEY, Leading(code=code))


def stop_leading(store: Store) -> None:
    store.remove(LEADING_KEY)


def joined_codes(store: Store) -> list[str]:
    return sorted(key.removeprefix(JOINED) for key in store.entries if key.startswith(JOINED))


def note_joined(store: Store, code: str) -> None:
    store.write(JOINED + code, Flag())


def attending(store: Store, code: str) -> Attending | None:
    known = store.read(ATTENDING_KEY, Attending)
    return known if known and known.code == code else None


def attend(store: Store, code: str, table: str = "") -> None:
    """Remembers the tab's class. Without a `table`, its last table there is still remembered."""
    if table or attending(store, code) is None:
        store.write(ATTENDING_KEY, Attending(code=code, table=table))


def stop_attending(store: Store, code: str) -> None:
    """Forgets a class that has gone, so that no page leads back to it."""
    store.remove(JOINED + code)
    if attending(store, code):
        store.remove(ATTENDING_KEY)
