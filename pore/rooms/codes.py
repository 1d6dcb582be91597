"""A room's code, a browser's token, and a member's name."""

import re
import secrets
import unicodedata
from hashlib import sha256

from pore.language.users_text import clean_name, look_of
from pore.storage.store import HERE, Record, Store

from .limits import LONGEST_NAME, RoomError
from .room import Room

DIGITS = 9  # Digits are read aloud in any language, and typed on a phone's number pad.
TOKEN_KEY = "room-token"
REQUEST_KEY = HERE + "room-request"


class Token(Record):
    """Says who this browser is in every room. The database holds only its hash."""

    secret: str


class Request(Record):
    """Names the next room that this page opens."""

    id: str


def token_of(store: Store) -> str:
    """Makes the token if there is none yet.

    A page has that done as it settles, since one made by a tap could be lost with its reply.
    """
    if (token := store.read(TOKEN_KEY, Token)) is None:
        store.write(TOKEN_KEY, token := Token(secret=secrets.token_urlsafe(24)))
    return token.secret


def request_of(store: Store) -> str:
    """Names the next room to be opened, so that a repeated tap finds the same one.

    Like the token, it is made if there is none yet.
    """
    if (request := store.read(REQUEST_KEY, Request)) is None:
        store.write(REQUEST_KEY, request := Request(id=secrets.token_hex(8)))
    return request.id


def hashed(*parts: str) -> str:
    return sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:32]


def new_code() -> str:
    return f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"


def code_from(text: str) -> str:
    """Reads a code as people type or paste one: in groups, or as its whole link."""
    linked = re.search(r"code=([^&#]*)", text, re.IGNORECASE)
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", linked[1] if linked else text))
    if not re.fullmatch(f"[0-9]{{{DIGITS}}}", code):
        raise RoomError("not-a-code", digits=DIGITS)
    return code


def in_groups(code: str) -> str:
    return "\u00a0".join(code[start : start + 3] for start in range(0, DIGITS, 3))


def name_from(text: str) -> str:
    if not (name := clean_name(text)):
        raise RoomError("no-name")
    if len(name) > LONGEST_NAME:
        raise RoomError("long-name", most=LONGEST_NAME)
    return name


def free_name(room: Room, text: str, *, of: int | None = None) -> str:
    """Gives a name that looks like nobody else's in the room: a second Aino is Aino 2."""
    name = name_from(text)
    taken = {look_of(member.name) for member in room.current_members if member.id != of}
    numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
    return next(each for each in (name, *numbered) if look_of(each) not in taken)
