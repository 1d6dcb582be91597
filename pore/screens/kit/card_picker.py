"""The pack to pick cards from. A tap adds a card, and a second tap takes it back."""

from collections.abc import Callable, Collection, Mapping, Sequence

from pore.engine.cards import Card, Rank
from pore.engine.ranking import SUIT_ORDER

from .actions import Action
from .blocks import Group, Text, group
from .cards import Painter

_BY_RANK = [Card(rank, suit) for rank in Rank for suit in SUIT_ORDER]


def card_picker(
    painter: Painter,
    offered: Collection[Card],
    tap: Callable[[Card], Action],
    picked: Sequence[Card],
    *,
    elsewhere: Mapping[Card, str] | None = None,
    winners: Collection[Card] = (),
) -> Group:
    """Draws the pack, numbering the picked cards, naming the others' piles and marking winners."""
    words = painter.words

    def pick(card: Card) -> Group:
        face = painter.face(card)
        if card in picked:
            style, mark = "used", Text(str(picked.index(card) + 1), "pick-mark")
            label = words.phrase("picker.picked", name=face.name)
        elif elsewhere and card in elsewhere:
            style, mark = "used", Text(elsewhere[card], "pick-place")
            label = f"{face.name}, {elsewhere[card]}"
        elif card in winners:
            style, mark = "would-win", Text("", "pick-mark", icon="wins")
            label = words.phrase("picker.would-win", name=face.name)
        else:
            return group("pick", face, label=face.name, action=tap(card))
        return group(f"pick {style}", face, mark, label=label, action=tap(card))

    cards = (card for card in _BY_RANK if card in offered)
    return group("picks", map(pick, cards), label=words("picker.pack"))
