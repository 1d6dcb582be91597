"""Which of the 18, the sevens and the kings that follow them are still out."""

from dataclasses import replace

from pore.bots.knowledge import still_out
from pore.engine.ranking import FELLER, SEVENS, SPADE_KING, THE_18
from pore.language.words import Words
from pore.screens.kit.blocks import Group, Text, group
from pore.screens.kit.board import Board

_TRACKED = (*THE_18, *SEVENS, FELLER)


def tracker(words: Words, board: Board) -> Group:
    """As the hand at the bottom of the table can work it out, even if the others lie open."""
    out = still_out(replace(board.game.view(board.seat_in_hand), trick=board.trick))
    tracked = (*_TRACKED, SPADE_KING) if board.game.rules.chain else _TRACKED
    chips = (
        group(
            "tracked" if card in out else "tracked gone",
            Text(card.symbol),
            label=words("sandbox.out" if card in out else "sandbox.gone", name=words.spoken(card)),
        )
        for card in tracked
    )
    title = words("sandbox.still-out")
    return group("tracker", Text(title, "tracker-title"), chips, label=title)
