"""Where the presenter stands in each subject, and the hands that have been counted."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field

from pore.storage.store import TAB

from .by_subject import BySubject, OfSubject

MOST_HANDS = 999
_MOST_POLLS = 40


class Showing(OfSubject):
    """Records where the presenter stands. Step 0 is the title, and the last step is the end."""

    step: int = Field(0, ge=0)
    slide: int = Field(0, ge=0)
    hands: dict[str, dict[str, Annotated[int, Field(ge=0, le=MOST_HANDS)]]] = Field({})
    counting: str | None = None  # The hands for this answer are being counted.
    is_typing: bool = False  # The next digit joins the count, instead of replacing it.
    moves: tuple[str, ...] = ()  # They are of a deal that the room plays, up to its last choice.
    mark_moved: int = Field(0, ge=0)  # In the room's turn, the mark has passed so many moves.

    def at(self, step: int, slide: int) -> "Showing":
        return Showing(
            subject=self.subject, step=step, slide=slide, hands=self.hands, moves=self.moves
        )

    def turned_to(self, answer: str | None) -> "Showing":
        return self.model_copy(update={"counting": answer, "is_typing": False})

    def counted(self, poll: str, count: int, *, is_typing: bool = False) -> "Showing":
        others = [each for each in self.hands.items() if each[0] != poll][-_MOST_POLLS:]
        counts = self.hands.get(poll, {}) | {self.counting or "": min(count, MOST_HANDS)}
        hands = {**dict(others), poll: counts}
        return self.model_copy(update={"hands": hands, "is_typing": is_typing})


def most_popular_wrong(counts: Mapping[str, int], wrong: Sequence[str]) -> list[str]:
    """Gives the most popular wrong answers: several if they tie, and none if all were right."""
    most = max((counts.get(answer, 0) for answer in wrong), default=0)
    return [answer for answer in wrong if most and counts.get(answer) == most]


SHOWINGS = BySubject(TAB + "showing", Showing)
