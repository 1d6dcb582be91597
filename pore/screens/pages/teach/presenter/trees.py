"""Reading and reworking the blocks of a scene, so that every kind of step can be projected."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from pore.screens.kit.blocks import Block, Face, Group, Text, group


def walk(blocks: Iterable[Block | None]) -> Iterator[Block]:
    for block in blocks:
        if block is not None:
            yield block
        if isinstance(block, Group):
            yield from walk(block.children)


def has_style(block: Block, name: str) -> bool:
    return name in getattr(block, "style", "").split()


def reworked(block: Group, change: Callable[[Block], Block]) -> Group:
    """`change` sees each block inside `block`, the innermost first."""
    inner = (reworked(b, change) if isinstance(b, Group) else b for b in block.children)
    return replace(block, children=tuple(map(change, inner)))


def sentences(blocks: Iterable[Block | None]) -> list[str]:
    """What notes say under their titles."""
    texts = (block for block in walk(blocks) if isinstance(block, Text))
    return [text.text for text in texts if not has_style(text, "note-title")]


def with_plays(felt: Group, count: int) -> Group:
    """The felt before more than `count` plays were made."""

    def covered(index: int, place: Block) -> Block:
        if not isinstance(place, Group) or not any(isinstance(b, Face) for b in walk([place])):
            return place
        if index < count:
            return replace(reworked(place, _unmarked), style="place")
        kept = tuple(child for child in place.children if not has_style(child, "bubble"))
        return reworked(replace(place, style="place", children=kept, action=()), _emptied)

    def change(block: Block) -> Block:
        if isinstance(block, Group) and has_style(block, "trick"):
            return replace(block, children=tuple(covered(*b) for b in enumerate(block.children)))
        return block

    return reworked(felt, change)


def without_loose_card(felt: Group) -> Group:
    """The felt of a sorting step, without the card that is to be sorted next."""

    def change(block: Block) -> Block:
        if isinstance(block, Group) and has_style(block, "place"):
            return replace(block, style="place unseen")
        return block

    return reworked(felt, change)


def _unmarked(block: Block) -> Block:
    if not isinstance(block, Group):
        return block
    return replace(block, children=tuple(b for b in block.children if not has_style(b, "mark")))


def _emptied(block: Block) -> Block:
    return group("slot") if isinstance(block, Face) else _unmarked(block)
