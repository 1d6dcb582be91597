"""Simulated learners. Their beliefs are written card against card, apart from the model's own."""

from collections.abc import Collection
from random import Random

_TRUMPS = ("8S", "KH", "JC")
_DEMOTED = {"JC": "plain-pystykorva", "KH": "plain-pore", "8S": "plain-rakki"}
SLIP = 0.1
# A partial belief lapses when one of these cards reminds the learner of the true rule.
_REMINDERS = {
    "K♣": ("KC",),
    "a trump": _TRUMPS,
    "a seven": ("7C", "7S", "7H", "7D"),
    "a nine or an ace": tuple(rank + suit for rank in "9A" for suit in "CSHD"),
}
# Each belief with the reminders that are no part of what it is about.
PARTIAL_BELIEFS = [
    (belief, reminder)
    for beliefs, reminders in {
        ("trump-beats-seven",): ("K♣", "a nine or an ace"),
        ("seven-never", "seven-unbeatable"): ("K♣", "a trump", "a nine or an ace"),
        ("seven-always", "spade-king-fells"): ("K♣", "a trump", "a nine or an ace"),
        ("no-feller",): ("a trump", "a nine or an ace"),
        ("feller-always",): ("a trump", "a seven"),
        ("ace-high", "jack-over-ace", "suit-first", "bridge-suits"): ("K♣", "a seven"),
        ("courts-count", "six-worthless", "follow-suit", "lead-takes-void"): ("K♣", "a seven"),
        ("plain-pystykorva", "plain-pore", "plain-rakki", "pore-highest"): ("K♣", "a seven"),
    }.items()
    for belief in beliefs
    for reminder in reminders
]


def _trump(card: str, beliefs: Collection[str]) -> int:
    if card not in _TRUMPS or _DEMOTED[card] in beliefs:
        return 0
    return 4 if card == "KH" and "pore-highest" in beliefs else 1 + _TRUMPS.index(card)


def _plain(card: str, lead: str, beliefs: Collection[str]) -> tuple[float, ...]:
    if trump := _trump(card, beliefs):
        return (2, trump)
    ranks: dict[str, float] = {"9": 4, "A": 3, "J": 2, "6": 1}
    ranks["9"] = 2.9 if "ace-high" in beliefs else 4
    ranks["J"] = 3.5 if "jack-over-ace" in beliefs else 2
    ranks |= {"K": 2.6, "Q": 2.3} if "courts-count" in beliefs else {}
    if "six-worthless" in beliefs:
        del ranks["6"]
    if card[0] not in ranks or ("follow-suit" in beliefs and card[1] != lead[1]):
        return ()
    rank, suit = ranks[card[0]], ("CDHS" if "bridge-suits" in beliefs else "DHSC").index(card[1])
    return (1, suit, rank) if "suit-first" in beliefs else (1, rank, suit)


def _after_seven(card: str, beliefs: Collection[str]) -> tuple[float, ...]:
    if "trump-beats-seven" in beliefs and _trump(card, beliefs):
        return (4, _trump(card, beliefs))
    if card == "KC" and "no-feller" not in beliefs:
        return (3,)
    if card == "KS" and "spade-king-fells" in beliefs:
        return (2,)
    return (1, "DHSC".index(card[1])) if card[0] == "7" else ()


def believed_winner(trick: str, beliefs: Collection[str]) -> int | None:
    cards = trick.split()
    seven_led = cards[0][0] == "7"
    if seven_led and "seven-unbeatable" in beliefs:
        return 0
    if "KC" in cards and "feller-always" in beliefs:
        return cards.index("KC")
    if "seven-never" not in beliefs if seven_led else "7" in trick and "seven-always" in beliefs:
        strengths = [_after_seven(card, beliefs) for card in cards]
    else:
        strengths = [_plain(card, cards[0], beliefs) for card in cards]
    if not any(strengths) and "lead-takes-void" not in beliefs:
        return None
    return strengths.index(max(strengths))


def held_in(trick: str, belief: str, reminder: str) -> tuple[str, ...]:
    """The beliefs with which someone who holds `belief` only in part judges this trick."""
    return () if set(trick.split()) & set(_REMINDERS[reminder]) else (belief,)


def simulated_answer(trick: str, beliefs: Collection[str] | None, chance: Random) -> int | None:
    """`beliefs` is None for a learner who answers at random. A slip is any other answer."""
    options = [*range(len(trick.split())), None]
    if beliefs is None:
        return chance.choice(options)
    meant = believed_winner(trick, beliefs)
    return chance.choice([o for o in options if o != meant]) if chance.random() < SLIP else meant
