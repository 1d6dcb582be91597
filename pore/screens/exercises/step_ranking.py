"""The ranking dialog while a step is on show: that of the step's own game."""

from pore.content.steps import RelativeStep, Step
from pore.engine.cards import Suit
from pore.family.facts import games
from pore.family.rankings import rankings

from ..kit.ranking import ranking
from ..kit.relative_cards import relative_painter
from ..kit.relative_ranking import relative_ranking
from ..visit import Dialog, Visit

_FOR_EXAMPLE = (Suit.HEARTS, Suit.SPADES)  # chosen, where the step chooses none


def ranking_dialog(visit: Visit, step: Step | None, relative: str | None) -> Dialog:
    """Shows the ranking of the step's game. `relative` is the game of the step's lesson."""
    words = visit.words
    game, chosen = (step.game, step.suits) if isinstance(step, RelativeStep) else (relative, ())
    if game is None:
        return Dialog(words("ranking.title"), ranking(words))
    painter = relative_painter(visit, game, chosen or _FOR_EXAMPLE[: rankings()[game].chosen_suits])
    name = games()[game].name.in_language(words.language)
    return Dialog(words("ranking.title"), relative_ranking(painter, name))
