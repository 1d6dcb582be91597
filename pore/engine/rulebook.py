"""The one list of rules. Ids are stable: verdicts, links and stored data refer to them."""

from enum import StrEnum


class Rule(StrEnum):
    PACK = "pack"
    FREE_PLAY = "free-play"
    TRUMP_ORDER = "trump-order"
    TRUMPS_ON_TOP = "trumps-on-top"
    RANK_ORDER = "rank-order"
    SUIT_ORDER = "suit-order"
    WORTHLESS = "worthless"
    PLAIN_KINGS = "plain-kings"

    HIGHEST_WINS = "highest-wins"
    CLOCKWISE = "clockwise"
    VOID_TRICK = "void-trick"

    SEVEN_LED = "seven-led"
    HIGHER_SEVEN = "higher-seven"
    SEVEN_NOT_LED = "seven-not-led"
    SEVEN_FELLER = "seven-feller"
    IDLE_FELLER = "idle-feller"
    FELLER_HOLDS = "feller-holds"
    KING_CHAIN = "king-chain"
    CHAIN_ORDER = "chain-order"

    SET_LEAD = "set-lead"
    SET_BEAT_ALL = "set-beat-all"
    SET_TRICKS = "set-tricks"
    SET_PRINTED_RANK = "set-printed-rank"
    SET_FOLLOW = "set-follow"
    SET_PAIRING = "set-pairing"
    SET_OF_SEVENS = "set-of-sevens"
    WORTHLESS_SET = "worthless-set"

    DEALING = "dealing"
    WHO_LEADS = "who-leads"
    KEEP_AND_DRAW = "keep-and-draw"
    RESHUFFLE = "reshuffle"
    DRAW_ORDER = "draw-order"
    FIVE_TRICKS = "five-tricks"
    PAST_FIVE = "past-five"

    BARK = "bark"
    SILENT_PYSTYKORVA = "silent-pystykorva"
    BARK_TOO = "bark-too"
    BARK_WITH_CARD = "bark-with-card"
    BARK_MUST_HEAD = "bark-must-head"
    BARK_STAKE = "bark-stake"
    LAST_SEAT_BARKS = "last-seat-barks"

    DEAL_COUNTER = "deal-counter"
    FOREST = "forest"
    FOREST_OF_THREE = "forest-of-three"
    FINAL_SCORE = "final-score"
    PUT_AWAY = "put-away"
    SUDDEN_END = "sudden-end"
    SHORT_GAMES = "short-games"

    TABLES = "tables"
    SEATING = "seating"

    @property
    def is_ruling(self) -> bool:
        """Tells whether the rule is our own decision, and not taken from the Finnish account."""
        return self in _RULINGS


_RULINGS = frozenset(
    {
        Rule.PLAIN_KINGS,
        Rule.CLOCKWISE,
        Rule.FELLER_HOLDS,
        Rule.CHAIN_ORDER,
        Rule.SET_PRINTED_RANK,
        Rule.SET_FOLLOW,
        Rule.SET_PAIRING,
        Rule.SET_OF_SEVENS,
        Rule.WORTHLESS_SET,
        Rule.WHO_LEADS,
        Rule.DRAW_ORDER,
        Rule.PAST_FIVE,
        Rule.BARK_WITH_CARD,
        Rule.BARK_MUST_HEAD,
        Rule.BARK_STAKE,
        Rule.LAST_SEAT_BARKS,
        Rule.FOREST_OF_THREE,
        Rule.PUT_AWAY,
        Rule.SUDDEN_END,
        Rule.SHORT_GAMES,
        Rule.SEATING,
    }
)

# Each of these rules is switched on or off by the named field of `Rules`.
HOUSE_RULES = {
    Rule.KING_CHAIN: "chain",
    Rule.WORTHLESS_SET: "worthless_sets_score",
    Rule.LAST_SEAT_BARKS: "last_seat_barks",
}

_CHAPTER_OPENINGS = {
    Rule.PACK: "cards",
    Rule.HIGHEST_WINS: "trick",
    Rule.SEVEN_LED: "sevens",
    Rule.SET_LEAD: "sets",
    Rule.DEALING: "deal",
    Rule.BARK: "barking",
    Rule.DEAL_COUNTER: "game",
    Rule.TABLES: "tables",
}


def chapters() -> dict[str, list[Rule]]:
    """Gives the rules in reading order, by chapter id."""
    found: dict[str, list[Rule]] = {}
    for rule in Rule:
        if rule in _CHAPTER_OPENINGS:
            chapter = found[_CHAPTER_OPENINGS[rule]] = []
        chapter.append(rule)
    return found
