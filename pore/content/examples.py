"""An example for each rule. Only the situation is stated here; the engine works out the result.

A rule without an entry is about procedure, and has its example in words in the catalogues.
"""

from dataclasses import dataclass

from pore.engine.rulebook import Rule
from pore.engine.rules import USUAL


@dataclass(frozen=True)
class SomeCards:
    cards: str
    after: str = ""  # the plays that they may answer


@dataclass(frozen=True)
class JudgedTrick:
    trick: str
    chain: bool = USUAL.chain


@dataclass(frozen=True)
class RefusedPlay:
    """Holds an example trick whose last play breaks the rule."""

    trick: str


@dataclass(frozen=True)
class DealEnd:
    table: str
    tricks: tuple[int, ...]


@dataclass(frozen=True)
class GameEnd:
    table: str
    counters: tuple[int, ...]


Example = SomeCards | JudgedTrick | RefusedPlay | DealEnd | GameEnd

EXAMPLES: dict[Rule, Example] = {
    Rule.PACK: SomeCards("AH KH QH JH 9H 8H 7H 6H 5H"),
    Rule.FREE_PLAY: SomeCards("9H 6C QS", after="AH"),
    Rule.TRUMP_ORDER: JudgedTrick("8S KH JC"),
    Rule.TRUMPS_ON_TOP: JudgedTrick("9C 8S"),
    Rule.RANK_ORDER: JudgedTrick("AC 9D"),
    Rule.SUIT_ORDER: JudgedTrick("9H 9S"),
    Rule.WORTHLESS: JudgedTrick("6D QC 8C"),
    Rule.PLAIN_KINGS: JudgedTrick("6H KS KD"),
    Rule.HIGHEST_WINS: JudgedTrick("5C JH AD 6S"),
    Rule.VOID_TRICK: JudgedTrick("QC 5H 8D"),
    Rule.SEVEN_LED: JudgedTrick("7D JC KH 8S"),
    Rule.HIGHER_SEVEN: JudgedTrick("7H 7S 7D"),
    Rule.SEVEN_NOT_LED: JudgedTrick("6D 7C"),
    Rule.SEVEN_FELLER: JudgedTrick("7C KC"),
    Rule.IDLE_FELLER: JudgedTrick("5H 7C KC"),
    Rule.FELLER_HOLDS: JudgedTrick("7D KC 7C JC"),
    Rule.KING_CHAIN: JudgedTrick("7H KC KS 8S", chain=True),
    Rule.CHAIN_ORDER: JudgedTrick("7H KS KC JC", chain=True),
    Rule.SET_LEAD: JudgedTrick("AH+AD 6C+5S"),
    Rule.SET_BEAT_ALL: JudgedTrick("6H+6D JC+QS"),
    Rule.SET_TRICKS: JudgedTrick("KH+KS+KC 9C+9S+AH"),
    Rule.SET_PRINTED_RANK: RefusedPlay("JC+KH"),
    Rule.SET_FOLLOW: RefusedPlay("9H+9D JC"),
    Rule.SET_PAIRING: JudgedTrick("AC+AD 9H+AS"),
    Rule.SET_OF_SEVENS: JudgedTrick("7S+7D KC+7H"),
    Rule.WORTHLESS_SET: JudgedTrick("QH+QS 9C+5D"),
    Rule.FIVE_TRICKS: DealEnd("two", (5, 4)),
    Rule.PAST_FIVE: DealEnd("two", (7, 2)),
    Rule.BARK: JudgedTrick("KH! 9C"),
    Rule.SILENT_PYSTYKORVA: RefusedPlay("JC!"),
    Rule.BARK_TOO: JudgedTrick("8S! KH! 5D"),
    Rule.BARK_WITH_CARD: RefusedPlay("9C!"),
    Rule.BARK_MUST_HEAD: RefusedPlay("8S! JC KH!"),
    Rule.BARK_STAKE: JudgedTrick("8S! KH! JC"),
    Rule.LAST_SEAT_BARKS: JudgedTrick("9C 5D 8S!"),
    Rule.DEAL_COUNTER: DealEnd("two", (5, 2)),
    Rule.FOREST: DealEnd("two", (5, 0)),
    Rule.FOREST_OF_THREE: DealEnd("three", (5, 3, 0)),
    Rule.FINAL_SCORE: GameEnd("three", (0, 4, 7)),
}
