"""The page at the end of something: a few cards, a headline, and where to go next."""

from collections.abc import Sequence

from pore.engine.cards import Card
from pore.engine.ranking import TRUMPS
from pore.language.words import Words

from .blocks import Block, Children, Group, Text, group
from .cards import Painter


def finale(
    words: Words,
    title: str,
    lead: str,
    *buttons: Children,
    cards: Sequence[Card] = (),
    painter: Painter | None = None,
    earned: Sequence[Block | None] | None = None,
) -> Block:
    """Draws a closing page. If `earned` is given, even empty, the page celebrates."""
    row = (painter or Painter(words)).row(cards or TRUMPS, "spread")
    said, onward = (Text(title, "title"), Text(lead, "lead")), group("button-stack", *buttons)
    if earned is None:
        return group("page finale roomy", group("banner", row), said, onward)
    text = group("finale-text", said, earned, onward)
    return group("page finale cheerful", group("banner cue-victory", row), text)


def score_banner(words: Words, title: str, right: int, asked: int, *more: Block | None) -> Group:
    """Shows a pupil's first tries, large enough to show to the teacher."""
    score = Text(f"{right} / {asked}" if asked else words("present.finished"), "task-score")
    about = Text(words("task.first-try")) if asked else None
    return group("banner task-banner", Text(title, "title"), score, about, *more)
