"""The code that carries a person's file to another browser."""

import re
import secrets
import unicodedata

from .limits import RoomError

# It opens a teacher's classes, so it has 60 bits. These are Crockford's signs, hard to mix up.
_SIGNS, _LENGTH = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", 12
_LOOK_ALIKES = str.maketrans("OIL", "011")


def new_transfer_code() -> str:
    return "".join(secrets.choice(_SIGNS) for _ in range(_LENGTH))


def transfer_code_from(text: str) -> str:
    """Reads a code as people type or paste one: in groups, in either case, or as its whole link."""
    linked = re.search(r"code=([^&#]*)", text, re.IGNORECASE)
    signs = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", linked[1] if linked else text))
    code = signs.upper().translate(_LOOK_ALIKES)
    if not re.fullmatch(f"[{_SIGNS}]{{{_LENGTH}}}", code):
        raise RoomError("not-a-transfer-code", length=_LENGTH)
    return code


def in_fours(code: str) -> str:
    return "\u00a0".join(code[start : start + 4] for start in range(0, len(code), 4))
