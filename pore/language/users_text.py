"""Text that people type or paste, cleaned once, where it enters.

The patterns list what to leave out. `str.isprintable` lists what to keep, and so turns down
joiners, soft hyphens and every emoji that is newer than Python.
"""

import re
import unicodedata

# This finds control characters, halves of an emoji, and marks that reverse nearby text.
_HARMFUL = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]"
)
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_BLANK_LETTER = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
# These have no shape of their own. They join, part or restyle their neighbours.
_SHAPELESS = re.compile(
    "[\u00ad\u034f\u061c\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u206f\ufe00-\ufe0f\ufeff"
    "\ufff9-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_CYRILLIC_AS_LATIN = str.maketrans("АВЕЅІЈКМНОРСТУХаеѕіјорсух", "ABESIJKMHOPCTYXaesijopcyx")  # noqa: RUF001
_GREEK_AS_LATIN = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧινο", "ABEZHIKMNOPTYXivo")  # noqa: RUF001


def clean_text(typed: str) -> str:
    """Removes harmful characters, and keeps everything that someone can mean to write."""
    return _HARMFUL.sub("", _LINE_BREAK.sub("\n", typed))


def clean_name(typed: str) -> str:
    """Tidies a name or a title onto one line. It comes out empty if nothing in it is visible."""
    words = _BLANK_LETTER.sub(" ", clean_text(typed)).split()
    return unicodedata.normalize("NFC", " ".join(filter(without_shapeless, words)))


def without_shapeless(text: str) -> str:
    return _SHAPELESS.sub("", text)


def look_of(name: str) -> str:
    """Gives a key that is equal for two names that a reader could not tell apart."""
    letters = unicodedata.normalize("NFKD", without_shapeless(name))
    return letters.translate(_CYRILLIC_AS_LATIN).translate(_GREEK_AS_LATIN).casefold()


def has_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
