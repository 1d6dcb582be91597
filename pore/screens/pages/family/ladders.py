"""The room that a game's ranking takes as cards, and the rules that go with it."""

from pore.language.words import Words
from pore.play.games import GAMES
from pore.play.games.description import Ladder
from pore.screens.kit.blocks import Block, Text, group

_FANNED, _STEP = 0.36, 0.3  # These are in card widths, as in the family's stylesheet.


def ladder_width(ladder: Ladder) -> float:
    return sum(1 + _STEP + _FANNED * (len(rung.cards) - 1) for rung in ladder.rungs)


def further_rules(words: Words, game: str) -> list[Block]:
    """Tells what the order does not show, and then which parts are not from the sources."""
    caveats = (Text(caveat, "kin-caveat") for caveat in GAMES[game].caveats(words))
    return [group("kin-list", map(Text, GAMES[game].further_rules(words))), *caveats]
