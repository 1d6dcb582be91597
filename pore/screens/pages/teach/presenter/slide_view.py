"""One slide as blocks: the felt, and beside it the question, the show of hands or the verdict."""

from collections.abc import Iterable
from dataclasses import replace
from math import sqrt

from pore.classroom.places import Showing
from pore.screens.kit.blocks import Block, Button, Face, Group, Text, group, note
from pore.screens.kit.stage import Scene
from pore.screens.visit import Visit

from .polls import Poll, number_pad
from .slides import Slide
from .trees import has_style, reworked, sentences, walk

# Beside the felt there is room for this many characters at full size.
_ROOM = 360
_LINE_END = 22  # what the unfilled end of a paragraph, and the gap after it, take of that room
_PAD_ROOM = 170
_SMALLEST = 0.58


def slide_parts(visit: Visit, slide: Slide, at: Showing) -> list[Block]:
    scene = slide.scene()
    task, said = scene.task, list(scene.feedback)
    counts = _counts(slide.asks, at)
    if slide.asks and (counts or at.counting):
        prompts = [block for block in said if has_style(block, "prompt")]
        said = [*prompts, slide.asks.ballot(counts, at.counting)]
        said += [number_pad(visit)] if at.counting else []
    elif slide.answers:
        said = _verdict(slide.answers, scene, _counts(slide.answers, at))
        if any(_counts(slide.answers, at).values()) and task and has_style(task, "prompt"):
            task = None
    else:  # Nobody was asked, so nobody is praised.
        said = [note("right", "", *sentences([b])) if has_style(b, "right") else b for b in said]
    aside = group("aside", group("task", task), group("feedback", said), fit=_fit([task, *said]))
    return [reworked(scene.felt, _counts_hands if slide.asks else _inert), aside]


def _counts(poll: Poll | None, at: Showing) -> dict[str, int]:
    counts = at.hands.get(poll.key, {}) if poll else {}
    return {answer: n for answer, n in counts.items() if poll and answer in poll.labels}


def _verdict(poll: Poll, scene: Scene, counts: dict[str, int]) -> list[Block]:
    words = poll.visit.words
    praise = [block for block in scene.feedback if has_style(block, "right")]
    others = [block for block in scene.feedback if not has_style(block, "right")]
    answers = " / ".join(label for answer, label in poll.labels.items() if answer in poll.right)
    verdict = note("right", words("present.answer", answer=answers), *sentences(praise))
    if not any(counts.values()):
        return [verdict, *others]
    mistakes = poll.misconceptions(counts, sentences(scene.feedback))
    return [poll.tally(counts), verdict, *mistakes, *others]


def _counts_hands(block: Block) -> Block:
    """A tap on an answer starts the count of its hands. Nothing is ever selected and played."""
    return replace(block, selectable=False) if isinstance(block, Face) else block


def _inert(block: Block) -> Block:
    if isinstance(block, Button):
        return replace(block, disabled=True)
    if isinstance(block, Face):
        return replace(block, selectable=False, action=())
    return replace(block, action=()) if isinstance(block, Group) else block


def _fit(blocks: Iterable[Block | None]) -> float:
    """How much the text must shrink so that all of it is in sight."""
    needed = 1
    for block in walk(blocks):
        if isinstance(block, Text) and not has_style(block, "unseen"):
            needed += len(block.text) + (0 if has_style(block, "ballot-count") else _LINE_END)
        needed += _PAD_ROOM * has_style(block, "pad")
    return round(max(_SMALLEST, min(1, sqrt(_ROOM / needed))), 2)
