"""Bytes into text, however an editor saved them."""

import codecs
import re
import unicodedata

from .problems import FileError

# UTF-32 comes first, because its mark begins with that of UTF-16.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8"),
)
_DOCUMENTS = (b"PK\x03\x04", b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0")  # Word, PDF and RTF
_UTF8_AMONG_OTHER_BYTES = re.compile(rb"\xc3[\x84\x85\x96\xa4\xa5\xb6]|\xe2[\x80\x99][\x80-\xbf]")
_ODD_SPACE = re.compile("[\x85\u00a0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_FENCE = re.compile("^```[a-z]*$", re.MULTILINE)  # It comes along with a pasted example.
# Normalising takes quadratic time in a run of accents, so it is done in short stretches.
_STRETCH = re.compile(".{1,100}[\u0300-\u036f]{0,8}", re.DOTALL)


def decoded(raw: bytes) -> str:
    """With plain spaces, composed accents and Unix line ends. Raises FileError."""
    if raw.startswith(_DOCUMENTS):
        raise FileError("not-text")
    text = re.sub("\r+\n?", _line_ends, _decode(raw)).rstrip("\x00\x1a")
    text = _FENCE.sub("", _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text)))
    if control := _CONTROL.search(text):
        if control[0] == "\x00":
            raise FileError("not-text")
        line = text.count("\n", 0, control.start()) + 1
        raise FileError("control", line, character=f"U+{ord(control[0]):04X}")
    return _STRETCH.sub(lambda stretch: unicodedata.normalize("NFC", stretch[0]), text)


def _line_ends(found: re.Match[str]) -> str:
    """Converting a Windows file twice leaves two returns before each line feed."""
    return "\n" if found[0].endswith("\n") else "\n" * len(found[0])


def _decode(raw: bytes) -> str:
    encoding = _stated_encoding(raw)
    try:
        return raw.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding == "utf-8" or (not encoding and _UTF8_AMONG_OTHER_BYTES.search(raw)):
            line = raw.count(b"\n", 0, error.start) + 1
            raise FileError("mixed-encodings", line) from error
        if encoding:
            raise FileError("not-text") from error
    try:
        return raw.decode("cp1252")
    except UnicodeDecodeError as error:
        raise FileError("not-text") from error


def _stated_encoding(raw: bytes) -> str | None:
    for marks, encoding in _MARKS:
        if raw.startswith(marks):
            return encoding
    # Without a mark, UTF-16 shows by the zero beside each Latin letter.
    start = raw[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
