"""Why a record is refused, in words of either language."""

from collections.abc import Callable

from pore.engine.errors import PoreError
from pore.language.words import Words, words_in

_LONGEST_QUOTE = 30


class RecordError(PoreError):
    """`str` gives the message in English, and `tell` in any language.

    `fault` is a key under `record.fault` in the catalogues. A detail may be a function of the
    words, if it needs translating too.
    """

    def __init__(
        self,
        fault: str,
        *,
        move: int | None = None,  # the first bad one, from 1
        line: int | None = None,
        **details: object | Callable[[Words], str],
    ) -> None:
        super().__init__(fault)
        self.fault, self.move, self.line, self.details = fault, move, line, details

    def __str__(self) -> str:
        return self.tell(words_in("en"))

    def tell(self, words: Words) -> str:
        details = {k: v(words) if callable(v) else v for k, v in self.details.items()}
        message = words(f"record.fault.{self.fault}", move=self.move, **details)
        return words("record.on-line", line=self.line, message=message) if self.line else message


def quoted(text: str) -> str:
    """Someone's text, short and without the stars that would make it bold."""
    short = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return "".join(c if c.isprintable() and c != "*" else "?" for c in short)
