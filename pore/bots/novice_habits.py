"""The habits that `beginner` has in every game. Each number is how often a habit shows."""

from pore.engine.cards import Rank

TRUSTS_ITS_EYES = 0.3  # It goes by the usual order of cards, and not by the game's own.
SPOTS_A_SET = 0.4
REMEMBERS_TO_BARK = 0.5

USUAL_ORDER = {rank: place for place, rank in enumerate(reversed(Rank))}
