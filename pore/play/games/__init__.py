"""Every game that can be played, each with its one description."""

from typing import Any

from pore.family.variants import VARIANTS

from .description import Description
from .pore import PoreDescription
from .relative import RelativeDescription

_PORE = PoreDescription()
GAMES: dict[str, Description[Any]] = {
    _PORE.id: _PORE,
    **{game: RelativeDescription(game) for game in VARIANTS},
}
USUAL_GAME = _PORE.id


def relative_named(text: str) -> str:
    """Reads a link's `relative`. Naming Pore there is the same as naming nothing."""
    return "" if text == USUAL_GAME else text
