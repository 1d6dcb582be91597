"""The false beliefs about the ranking, and the rule that mends each. Ids are stable."""

from pore.engine.rulebook import Rule

MOST_TRICKS = 12  # that a check-up may take to tell them apart
RANKING_BELIEFS = {
    "ace-high": Rule.RANK_ORDER,
    "jack-over-ace": Rule.RANK_ORDER,
    "courts-count": Rule.WORTHLESS,
    "six-worthless": Rule.RANK_ORDER,
    "suit-first": Rule.RANK_ORDER,
    "bridge-suits": Rule.SUIT_ORDER,
    "follow-suit": Rule.FREE_PLAY,
    "plain-pystykorva": Rule.TRUMP_ORDER,
    "plain-pore": Rule.TRUMP_ORDER,
    "plain-rakki": Rule.TRUMP_ORDER,
    "pore-highest": Rule.TRUMP_ORDER,
    "trump-beats-seven": Rule.SEVEN_LED,
    "seven-always": Rule.SEVEN_NOT_LED,
    "seven-never": Rule.SEVEN_LED,
    "seven-unbeatable": Rule.HIGHER_SEVEN,
    "no-feller": Rule.SEVEN_FELLER,
    "spade-king-fells": Rule.PLAIN_KINGS,
    "feller-always": Rule.IDLE_FELLER,
    "lead-takes-void": Rule.VOID_TRICK,
}
