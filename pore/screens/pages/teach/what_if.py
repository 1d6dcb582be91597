"""/teach?view=what-if&set=…: the class changes a trick's winner, and then sees ways to do it."""

from functools import partial

from pore.content.links import cards_for_link
from pore.content.set_links import set_from_link
from pore.engine.trick import Trick
from pore.language.verdicts import tell_outcome, tell_reason, tell_why_not
from pore.language.words import Words
from pore.screens.kit.blocks import Block, Text, group, note
from pore.screens.kit.cards import Painter, felt, trick_size, winner_marks
from pore.screens.lab.state import IN_PORE
from pore.screens.visit import Visit

from .frames import Frames


def frames(visit: Visit) -> Frames:
    tricks = [puzzle.verdict for puzzle in set_from_link(visit.param("set"))]
    drawings = [partial(_frame, visit, tricks, index) for index in range(len(tricks))]
    shared = {"open": "compare", "in": IN_PORE, "trick": cards_for_link(tricks[0].plays)}
    return Frames(visit.words("present.what-if"), "", drawings, shared, tricks)


def _frame(visit: Visit, tricks: list[Trick], index: int) -> list[Block]:
    words, trick = visit.words, tricks[index]
    across, down = trick_size(trick)
    cards = Painter(words).trick(trick, winner_marks(trick))
    outcome = tell_outcome(words, trick)
    said: list[Block] = [Text(outcome)]
    if index:
        before = " ".join(card.symbol for play in tricks[0].plays for card in play.cards)
        way = words("what-if.way", count=index, total=len(tricks) - 1, cards=before)
        said = [Text(way), note("right", outcome, _why(words, tricks[0], trick))]
    task = group("task", Text(words("what-if.ask"), "prompt"))
    return [
        felt(cards, across=across, down=down, text_height=16 + 36 * down),
        group("aside", task, group("feedback", said), fit=1),
    ]


def _why(words: Words, first: Trick, changed: Trick) -> str:
    """Tells why the first trick's winner now loses, if it is still there and does."""
    former = None if first.winner is None else first.plays[first.winner]
    losers = [n for n, play in enumerate(changed.plays) if play == former and n != changed.winner]
    return tell_why_not(words, changed, losers[0]) if losers else tell_reason(words, changed)
