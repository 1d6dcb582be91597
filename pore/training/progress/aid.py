"""How much the cards give away. It fades as the learner masters them."""

from datetime import date

from pore.engine.rulebook import Rule
from pore.engine.rules import TABLES
from pore.storage.settings import AIDS, Aid
from pore.storage.store import Record, Store

from .past_games import past_games
from .readiness import is_ready
from .review import LEARNT, SOLID, memory_of

AID_KEY = "aid"
# These are the rules that the badges and pictures would otherwise give away.
CARD_RULES = (
    Rule.TRUMP_ORDER,
    Rule.TRUMPS_ON_TOP,
    Rule.RANK_ORDER,
    Rule.SUIT_ORDER,
    Rule.WORTHLESS,
    Rule.PLAIN_KINGS,
    Rule.SEVEN_LED,
    Rule.SEVEN_NOT_LED,
    Rule.SEVEN_FELLER,
    Rule.IDLE_FELLER,
)
# The gap between these keeps a slip or two from moving the aid back and forth.
_KNOWN_TO_FADE, _MISSED_TO_RETURN = 9, 4
DEALS_WITH_BADGES = 3


class EarnedAid(Record):
    aid: Aid = "badges"
    since: date = date.min

    def merged(self, other: "EarnedAid") -> "EarnedAid":
        """The later change counts, and of two on one day the one that gives less help."""
        return max(self, other, key=lambda earned: (earned.since, AIDS.index(earned.aid)))


def earned_aid(store: Store) -> EarnedAid:
    return store.read(AID_KEY, EarnedAid) or EarnedAid()


def badges_are_outgrown(store: Store, deals_of_this_game: int) -> bool:
    """Tells whether enough Pore has been played for the table to do without its first badges.

    Badges that have come back because of mistakes stay until the cards are known again.
    """
    if earned_aid(store) != EarnedAid():
        return False
    games = (game for game in past_games(store).games if game.table in TABLES)
    earlier = sum(1 if game.single_deal else DEALS_WITH_BADGES for game in games)
    return earlier + deals_of_this_game >= DEALS_WITH_BADGES


def follow_mastery(store: Store, today: date) -> int:
    """Moves the aid, at most once a day, and gives the number of steps by which it faded.

    The number is negative if the aid grew.
    """
    earned = earned_aid(store)
    if earned.since == today:
        return 0
    memories = [memory for rule in CARD_RULES if (memory := memory_of(store, rule))]

    def knows(level: int) -> bool:
        return sum(memory.mastery >= level for memory in memories) >= _KNOWN_TO_FADE

    step = before = AIDS.index(earned.aid)
    if sum(not memory.was_right for memory in memories) >= _MISSED_TO_RETURN:
        step = max(0, step - 1)
    elif knows(LEARNT):
        step = max(step, 1 + (knows(SOLID) or is_ready(store)))
    if step != before:
        store.write(AID_KEY, EarnedAid(aid=AIDS[step], since=today))
    return step - before
