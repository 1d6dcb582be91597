"""The kinds of thing that the coach may say. The engine can check each of them."""

from dataclasses import dataclass
from enum import StrEnum

from pore.engine.cards import Card


class Kind(StrEnum):
    # These facts say what becomes of the trick.
    LAST_WORD = "last-word"  # it heads the trick, and no opponent is still to play
    UNBEATABLE = "unbeatable"  # no card of the pack beats `target`
    BEATERS_GONE = "beaters-gone"  # only `cards` beat `target`, and none is still out
    BEATERS_OUT = "beaters-out"  # of the `count` cards still out, `cards` beat `target`
    SET = "set"  # it plays for `count` tricks
    SET_SAFE = "set-safe"  # the cards still out cannot beat every card of it
    PARTNER_HAS = "partner-has"  # no opponent can beat the partner's `cards`
    PARTNER_HEADS = "partner-heads"  # the partner's `cards` are winning so far
    OVERTAKES = "overtakes"  # it beats the partner's `cards`, which were winning
    CANNOT_BEAT = "cannot-beat"  # no play in the hand beats an opponent's `cards`
    DECLINES = "declines"  # it does not beat an opponent's `cards`, though another play would
    IDLE = "idle"  # nobody is winning yet
    VOID = "void"  # the trick ends with no winner
    # These facts say what depends on the trick.
    WINS_GAME = "wins-game"  # if the side takes this trick
    LOSES_GAME = "loses-game"  # if the opponent who heads it takes this trick
    WINS_DEAL = "wins-deal"
    LOSES_DEAL = "loses-deal"
    FORCES_GAME = "forces-game"  # the person's other hand can make sure of it in this trick
    FORCES_DEAL = "forces-deal"
    LEAVES_FOREST = "leaves-forest"  # it would be the side's first trick, late in the deal
    SAFE_BARK = "safe-bark"  # the side is sure of the `count` counters at stake
    BARK = "bark"  # `count` counters are at stake
    FATAL_BARK = "fatal-bark"  # the stake would win the game for an opponent still to play
    MISSED_BARK = "missed-bark"  # it could bark, and is sure to hold
    SILENT = "silent"  # it could bark, but may be beaten
    # These facts say what the play costs.
    CHEAPER = "cheaper"  # `cards` cost less, and are as sure to win the trick
    GIVES_UP = "gives-up"  # it spends the useful `cards` without heading the trick
    NOTHING_LOST = "nothing-lost"  # it spends only worthless cards
    SPLITS = "splits"  # it takes one card from the set `cards`
    KEEPS_SET = "keeps-set"  # `cards` stay in the hand, and can be led together
    KEEPS_BARK = "keeps-bark"  # `cards` stay in the hand, and can bark later
    KEEPS = "keeps"  # the useful `cards` stay in the hand
    # These facts compare the play with the best one.
    MISSES_GAME = "misses-game"  # the best play, of `cards`, is sure to win the game
    MISSES_GAME_BARK = "misses-game-bark"  # the same, with a bark
    MISSES_TRICK = "misses-trick"  # the best play, of `cards`, is sure to win the trick
    SPENDS = "spends"  # it heads the trick with the useful `cards`, which the best play keeps
    WAITS = "waits"  # it leads the useful `cards`, where the best lead is one that cannot win
    BETTER = "better"  # the best play is of `cards`
    BETTER_BARK = "better-bark"  # the same, with a bark


@dataclass(frozen=True, slots=True)
class Fact:
    kind: Kind
    cards: tuple[Card, ...] = ()
    count: int = 0
    target: Card | None = None
