"""For each rule, the kinds of position that are likely to turn on it. Patterns: see dealer.py."""

from collections.abc import Callable

from pore.content.goals import Goal
from pore.engine.rulebook import Rule
from pore.engine.rules import FULL_COUNTERS, TRICKS_TO_WIN

from .dealer import Dealer, Draft

Recipe = Callable[[Dealer], Draft]


def _tricks(patterns: str, *, any_order: bool = False, **keys: object) -> list[Recipe]:
    def recipe(pattern: str) -> Recipe:
        return lambda dealer: {"trick": dealer.trick(pattern, any_order=any_order), **keys}

    return [recipe(pattern) for pattern in patterns.split(", ")]


def _mixed(patterns: str) -> list[Recipe]:
    return _tricks(patterns, any_order=True)


def _may_you(patterns: str, **keys: object) -> list[Recipe]:
    """Makes recipes that ask whether a pattern's last play is allowed.

    A card after "/" is one that the learner holds.
    """

    def recipe(pattern: str) -> Recipe:
        def draft(dealer: Dealer) -> Draft:
            played, _, held = pattern.partition(" / ")
            *before, play = map(dealer.play, played.split())
            hand = dealer.hand(*play.rstrip("!").split("+"), *map(dealer.card, held.split()))
            # Four places for sets would leave the cards tiny on a phone.
            table = "two" if "+" in "".join(before) else "four"
            position = {"trick": " ".join(before), "hand": hand, "table": table}
            return {"kind": "allowed", "play": play, **position, **keys}

        return draft

    return [recipe(pattern) for pattern in patterns.split(", ")]


def _deal_end(sides: int, *, forest: bool = False, most: int = TRICKS_TO_WIN) -> list[Recipe]:
    def draft(dealer: Dealer) -> Draft:
        losers = [dealer.pick(range(0 if forest else 1, TRICKS_TO_WIN)) for _ in range(sides - 1)]
        tricks = dealer.shuffled([most, *losers[1:], 0 if forest else losers[0]])
        return {"kind": "count", "ask": "counters", "tricks": tricks}

    return [draft]


def _game_end(dealer: Dealer) -> Draft:
    table = dealer.pick(("two", "three", "three", "four")[: dealer.difficulty + 1])
    left = [dealer.pick(range(1, FULL_COUNTERS)) for _ in range(1 + (table == "three"))]
    counters = dealer.shuffled([0, *left])
    return {"kind": "count", "ask": "score", "table": table, "counters": counters}


def as_turn(dealer: Dealer, draft: Draft, goal: Goal) -> Draft:
    """Turns a trick of single cards into a turn, by taking its last card back into the hand."""
    if "kind" in draft or "+" in (trick := str(draft["trick"])):
        return draft
    *before, last = trick.split()
    dealer.difficulty = 3  # The other two cards should look as if they might win.
    turn = draft | {"kind": "play", "goal": goal, "hand": dealer.hand(last)}
    if goal is Goal.WIN_SURELY:  # Someone must still be to play.
        return turn | {"trick": " ".join(before[:2]), "table": "four"}
    return turn | {"trick": " ".join(before)}


RECIPES: dict[Rule, list[Recipe]] = {
    Rule.FREE_PLAY: _may_you("C ? / =, C W / T, P C ?"),
    Rule.TRUMP_ORDER: _mixed("T T"),
    Rule.TRUMPS_ON_TOP: _mixed("T C"),
    Rule.RANK_ORDER: _mixed("C C"),
    Rule.SUIT_ORDER: _mixed("C ="),
    Rule.WORTHLESS: _mixed("c W"),
    Rule.PLAIN_KINGS: _mixed("c K"),
    Rule.HIGHEST_WINS: _mixed("c W, c K, C C"),
    Rule.VOID_TRICK: _mixed("W W, K W") + _tricks("W 7, K F"),
    Rule.SEVEN_LED: _tricks("7 T, 7 C, 7 T 7"),
    Rule.HIGHER_SEVEN: _tricks("7 7"),
    Rule.SEVEN_NOT_LED: _tricks("c 7, W 7, W 7 c"),
    Rule.SEVEN_FELLER: _tricks("7 F, 7 7 F"),
    Rule.IDLE_FELLER: _mixed("c F, W F") + _tricks("F 7, W 7 F"),
    Rule.FELLER_HOLDS: _tricks("7 F 7, 7 F T, 7 F KS"),
    Rule.KING_CHAIN: _tricks("7 F KS T, 7 F KS C, 7 F ? KS, 7 ? F KS, 7 F KS 7", chain=True),
    Rule.CHAIN_ORDER: _tricks("7 KS F T, 7 F T KS, 7 KS T ?, 7 ? F T, 7 KS 7 T", chain=True),
    Rule.SET_LEAD: _may_you("?+=, T+=, W+=+="),
    Rule.SET_BEAT_ALL: _tricks("C+= T+W, c+= P+? P+P, c+=+= P+P+W, C+= P+P"),
    Rule.SET_TRICKS: _tricks(
        "C+= ?+?, T+= C+C, T+=+= C+C+C, c+= P+P, C+=+= ?+?+?", kind="count", ask="tricks"
    ),
    Rule.SET_PRINTED_RANK: _may_you("T+T, C+C, W+W, 7+F"),
    Rule.SET_FOLLOW: _may_you("C+= P+?, C+= T, ?+= ?+?, c P+="),
    Rule.SET_PAIRING: _tricks("c+= P+P, C+= P+P, W+= c+c P+P, c+=+= P+P+P"),
    Rule.SET_OF_SEVENS: _tricks("7+7 7+F, 7+7 7+7, 7+7 T+T, 7+7 F+T"),
    Rule.WORTHLESS_SET: _tricks("W+= P+W, W+= ?+?")
    + _tricks("W+= P+W", worthless_sets_score=False),
    Rule.PAST_FIVE: _deal_end(2, most=TRICKS_TO_WIN + 1) + _deal_end(3, most=TRICKS_TO_WIN + 2),
    Rule.BARK: _may_you("B!, C B!, W C B!, B+=!, B! / JC"),
    Rule.SILENT_PYSTYKORVA: _may_you("JC!, C JC!, 8S! JC!, JC+=!"),
    Rule.BARK_TOO: _may_you("8S! KH!, C 8S! KH!, 8S! ? KH!"),
    Rule.BARK_WITH_CARD: _may_you("C! / B, c C! / B, 7! / B"),
    Rule.BARK_MUST_HEAD: _may_you("JC B!, 7 B!, KH 8S!, 8S! JC KH!"),
    Rule.BARK_STAKE: _tricks(
        "8S! KH!, 8S! KH! JC, 8S! KH, B! JC, C B!, B JC", kind="count", ask="stake"
    ),
    Rule.LAST_SEAT_BARKS: _may_you("C ? ? B!") + _may_you("C ? ? B!", last_seat_barks=False),
    Rule.DEAL_COUNTER: _deal_end(2) + _deal_end(3),
    Rule.FOREST: _deal_end(2, forest=True) + _deal_end(2, forest=True, most=TRICKS_TO_WIN + 1),
    Rule.FOREST_OF_THREE: _deal_end(3, forest=True),
    Rule.FINAL_SCORE: [_game_end],
}
