"""Why a game's record is refused."""

from typing import Any

from pore.engine.errors import Phrasebook, PoreError, excerpt
from pore.language.words import capitalised


class RecordError(PoreError):
    """A record is faulty. `move` is the number of the first bad move, counted from 1."""

    SECTION = "record.fault"

    def __init__(
        self, fault: str, *, move: int | None = None, line: int | None = None, **values: Any
    ) -> None:
        super().__init__(fault, move=move, **values)
        self.fault, self.move, self.line = fault, move, line

    def tell(self, words: Phrasebook) -> str:
        message = capitalised(super().tell(words))
        if not self.line:
            return message
        return capitalised(words.phrase("record.on-line", line=self.line, message=message))


def quoted(text: str) -> str:
    """Shortens the text, and takes out the stars that would make it bold."""
    return excerpt(text).replace("*", "?")
