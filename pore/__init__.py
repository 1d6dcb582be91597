"""Pore, the Finnish card game. These names are the public interface: see docs/reference.md."""

from typing import TYPE_CHECKING

from pore.bots import Bot, make_bot
from pore.engine import events
from pore.engine.calls import Call
from pore.engine.cards import Card
from pore.engine.errors import (
    AmbiguousNotationError,
    IllegalMoveError,
    NotationError,
    PoreError,
    RulesError,
)
from pore.engine.game import Game, new_game
from pore.engine.notation import parse_card, parse_play, parse_trick
from pore.engine.plays import Play
from pore.engine.rulebook import Rule
from pore.engine.rules import Rules
from pore.engine.trick import Trick, judge
from pore.engine.view import View

if TYPE_CHECKING:
    from pore.family.game import new_relative
    from pore.language.words import Words
    from pore.training.diagnosis.checkup import Checkup

__all__ = [
    "AmbiguousNotationError",
    "Bot",
    "Call",
    "Card",
    "Checkup",
    "Game",
    "IllegalMoveError",
    "NotationError",
    "Play",
    "PoreError",
    "Rule",
    "Rules",
    "RulesError",
    "Trick",
    "View",
    "events",
    "judge",
    "make_bot",
    "new_game",
    "new_relative",
    "parse_card",
    "parse_play",
    "parse_trick",
]


def _english() -> "Words":
    """Loads the catalogue when an error is first printed, so that `import pore` reads no YAML."""
    from pore.language.words import words_in

    return words_in("en")


PoreError.english = _english


def __getattr__(name: str) -> object:
    if name == "Checkup":  # It needs NumPy, which `pore judge` starts faster without.
        from pore.training.diagnosis.checkup import Checkup

        return Checkup
    if name == "new_relative":  # The family's rankings are YAML.
        from pore.family.game import new_relative

        return new_relative
    raise AttributeError(f"module 'pore' has no attribute {name!r}")
