"""Addresses as they arrive, cleaned of what sending does to them, and as we write them."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlencode

# A link picks up these characters from the sentence around it.
_PUNCTUATION = ".,;:!?)]}>*\"'…»”’ \t\r\n\u00a0\u200b"
_CARD_KEYS = ("trick", "hand", "play", "set", "best")  # A "!" after a card is a bark.
_ID_KEYS = ("lesson", "theme")  # A teacher's own id may have capitals, or end in a full stop.
_OFF = ("0", "false", "no", "off", "ei")
_DROPPED_AT_THE_END = re.compile(r"[!._~-]$")  # These are the signs that urlencode leaves.


@dataclass(frozen=True)
class Address:
    page: str  # Home has the empty name.
    params: Mapping[str, str] = field(default_factory=dict)
    asks_for_guest: bool = field(default=False, compare=False)

    @classmethod
    def read(cls, href: str, ids: Collection[str] = ()) -> "Address":
        """Reads a link relative to the home page. `ids` are those of the lessons and themes."""
        path, _, query = href.partition("#")[0].removeprefix("./").partition("?")
        pairs = ((_word(key), text) for key, text in parse_qsl(query, keep_blank_values=True))
        params = {key: _value(key, text, ids) for key, text in pairs}
        asks_for_guest = params.pop("guest", "0") not in _OFF
        return cls(_word(unquote(path)), params, asks_for_guest)

    @property
    def href(self) -> str:
        """Gives a relative link, which works under any base path and never ends in punctuation."""
        query = urlencode(self.params, safe="!")
        query = _DROPPED_AT_THE_END.sub(lambda sign: f"%{ord(sign[0]):X}", query)
        return f"./{self.page}?{query}" if query else f"./{self.page}"


def _trimmed(text: str) -> str:
    return text.lstrip().rstrip(_PUNCTUATION)


def _word(text: str) -> str:
    return _trimmed(text).lower()


def _value(key: str, text: str, ids: Collection[str]) -> str:
    if key == "title" or (key in _ID_KEYS and text in ids):
        return text
    trimmed = _trimmed(text)
    if key in _ID_KEYS:
        alike = sorted(each for each in ids if _word(each) == _word(text))
        return trimmed if trimmed in alike or not alike else alike[0]
    if key in _CARD_KEYS:
        return f"{trimmed}!" if text.lstrip().startswith(f"{trimmed}!") else trimmed
    return trimmed if key == "content" else trimmed.lower()  # That one is base64.
