"""One slide as blocks: the felt, and beside it the question, the show of hands or the verdict."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt

from pore.classroom.showings import Showing
from pore.screens.kit.blocks import Block, Group, Text, group, note
from pore.screens.visit import Visit

from ..slide_tools import NO_PHONES, Phones
from .polls import Poll, number_pad
from .slides import Slide

# Beside the felt there is room for this many characters at full size.
_ROOM = 360
_LINE_END = 22  # A paragraph's unfilled end, and the gap after it, take so much of that room.
_PAD_ROOM = 190
_SMALLEST = 0.58


def slide_parts(visit: Visit, slide: Slide, at: Showing, phones: Phones = NO_PHONES) -> list[Block]:
    scene, reasons = slide.scene(), slide.reasons()
    task, said = scene.task, list(scene.feedback)
    needed = 0
    if slide.asks and ((counts := _counts(slide.asks, at)) or at.counting):
        said.append(slide.asks.ballot(counts, at.counting))
        said += [number_pad(visit)] if at.counting else []
        needed = (_PAD_ROOM if at.counting else 0) - _LINE_END * len(slide.asks.labels)
    elif poll := slide.answers:
        votes = {answer: n for answer, n in phones.votes.items() if answer in poll.labels}
        counts = Counter(_counts(poll, at)) + Counter(votes)
        said = [*_verdict(poll, reasons, counts), *said]
        if any(counts.values()):
            tally = poll.tally(counts)
            said.insert(0, tally)
            # A count shares its answer's line, and "right" is only for a screen reader.
            unseen = len(poll.right) * (len(visit.words("hands.right")) + _LINE_END)
            needed = -unseen - _LINE_END * (len(tally.children) - 1)
    elif slide.turn:
        said += [slide.turn.offer(visit.words, at), Text(visit.words("room.keys"), "small")]
    elif reasons:  # Nobody was asked, so nobody is praised.
        said.insert(0, note("right", "", *reasons))
    needed += 1 + _length([task, *said, phones.status])
    fit = round(max(_SMALLEST, min(1, sqrt(_ROOM / needed))), 2)  # All text must be in sight.
    aside = group("aside", group("task", task), group("feedback", said), phones.status, fit=fit)
    return [scene.felt, aside]


def _counts(poll: Poll, at: Showing) -> dict[str, int]:
    return {answer: n for answer, n in at.hands.get(poll.key, {}).items() if answer in poll.labels}


def _verdict(poll: Poll, reasons: Sequence[str], counts: dict[str, int]) -> list[Block]:
    verdict = poll.revealed("right", reasons)
    return [verdict, *poll.misconceptions(counts, reasons)] if any(counts.values()) else [verdict]


def _length(blocks: Iterable[Block | None]) -> int:
    return sum(
        len(block.text) + _LINE_END if isinstance(block, Text) else _length(block.children)
        for block in blocks
        if isinstance(block, Text | Group)
    )
