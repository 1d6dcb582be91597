"""Finding the letters and emoji of a teacher's text that the handouts' font lacks."""

import re
import unicodedata
from itertools import groupby

from pore.language.users_text import without_shapeless

_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f]")
# Emoji are made of symbols, skin tones, keycaps and tags, and the newest are unknown to Python.
_EMOJI_CATEGORIES = ("So", "Sk", "Me", "Cf", "Cn")


def as_typeset(text: str) -> str:
    """Some keyboards type a letter and its accent apart, but the font has them only as one."""
    return unicodedata.normalize("NFC", _CONTROLS.sub("", without_shapeless(text)))


def is_emoji(character: str) -> bool:
    return unicodedata.category(character) in _EMOJI_CATEGORIES


def missing_signs(text: str, printable: set[str]) -> list[str]:
    """Gives them as a reader knows them: a letter with its accents, and a flag in one piece."""
    if printable.issuperset(text):
        return []
    signs: list[str] = []
    for are_emoji, run in groupby(as_typeset(text), lambda c: c not in printable and is_emoji(c)):
        characters = "".join(run)
        signs += [characters] if are_emoji else _letters(characters)
    return [sign for sign in signs if any(c not in printable and not c.isspace() for c in sign)]


def _letters(text: str) -> list[str]:
    letters: list[str] = []
    for character in text:
        if letters and unicodedata.category(character).startswith("M"):
            letters[-1] += character
        else:
            letters.append(character)
    return letters
