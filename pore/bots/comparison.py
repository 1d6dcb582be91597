"""Why one play is better than another: what each does in this trick, and what each leaves."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from pore.engine.cards import Card
from pore.engine.duels import beaters
from pore.engine.plays import Play
from pore.engine.ranking import FELLER, SEVENS, THE_18, TRUMPS
from pore.engine.trick import Trick
from pore.engine.view import View

from .certainty import Fate, deal_fate, game_fate, is_last_trick, is_won, may_lead_later
from .dominance import is_as_good
from .endings import runs_out
from .ideas import Idea, idea_behind
from .knowledge import seats_to_come, still_out, sure_side
from .steady import PRICE, price


class Contrast(StrEnum):
    # These contrasts are about the current trick.
    WINS_GAME = "wins-game"  # the better play is sure to, and the worse is not
    WINS_DEAL = "wins-deal"
    LOSES_GAME = "loses-game"  # the worse play is sure to, and the better is not
    LOSES_DEAL = "loses-deal"
    BOTH_LOSE = "both-lose"  # an opponent takes the trick after either
    NEITHER_TAKES = "neither-takes"  # neither play heads the trick
    BOTH_WIN = "both-win"  # the side is sure of the trick after either
    SURE = "sure"  # the side is sure of the trick after the better play
    TAKES = "takes"  # only the better play heads the trick
    SAFER = "safer"  # both head it, and `counts` of the cards still out beat each
    MORE_TRICKS = "more-tricks"  # they play for `counts` tricks
    FEWER_TRICKS = "fewer-tricks"  # the worse play is a larger set, of `counts`, and may be beaten
    PARTNER_HEADS = "partner-heads"  # only the worse play overtakes the partner
    EXPOSED = "exposed"  # `counts` of the cards still out beat the worse play
    # These contrasts are about the stake.
    FREE_BARK = "free-bark"  # only the better play barks, at no risk
    BARK = "bark"  # only the better play barks, and it may be beaten
    RISKY_BARK = "risky-bark"  # only the worse play barks, and it may be beaten
    # These are about later tricks: the better play keeps `cards`, and the worse one does not.
    KEEPS_WINNER = "keeps-winner"
    KEEPS_SEVEN = "keeps-seven"
    KEEPS_FELLER = "keeps-feller"
    KEEPS_PAIR = "keeps-pair"


@dataclass(frozen=True, slots=True)
class Point:
    contrast: Contrast
    cards: tuple[Card, ...] = ()
    counts: tuple[int, ...] = ()  # the better play's first


@dataclass(frozen=True, slots=True)
class Comparison:
    better: Play
    worse: Play
    points: tuple[Point, ...]  # Empty if only the estimate tells the plays apart.
    idea: Idea | None


SURE_LOSSES = (Contrast.LOSES_GAME, Contrast.LOSES_DEAL)
_NO_DIFFERENCE = (Contrast.BOTH_LOSE, Contrast.NEITHER_TAKES, Contrast.BOTH_WIN)


def compare(view: View, better: Play, worse: Play) -> Comparison:
    good, bad = view.trick.add(better), view.trick.add(worse)
    if settled := _settled(view, good, bad):
        idea = Idea.BARK if better.cards == worse.cards else None
        return Comparison(better, worse, (Point(settled),), idea)
    now = None if better.cards == worse.cards else _in_this_trick(view, good, bad)
    after = next(_stake(view, good, bad), None) or next(_kept(view, good, bad), None)
    is_idle = now and not after and now.contrast in _NO_DIFFERENCE
    points = [] if is_idle else [point for point in (now, after) if point]
    return Comparison(better, worse, tuple(points), _idea(view, better, worse, points))


def is_waste(view: View, thrifty: Play, play: Play) -> bool:
    """Tells whether `play` does no more than `thrifty` now, and leaves a plainly worse hand."""
    if price(thrifty) >= price(play) or len(thrifty.cards) != len(play.cards):
        return False
    spent = [card for card in thrifty.cards if card not in play.cards]
    saved = [card for card in play.cards if card not in thrifty.cards]
    good, bad = view.trick.add(thrifty), view.trick.add(play)
    if thrifty.barks != play.barks or _pair_left(view, play) or not is_as_good(view, good, bad):
        return False
    if not (good.last_play_wins or bad.last_play_wins):
        is_same = not any(PRICE[card] for card in spent)
    else:
        # Sevens and K♣ have uses of their own, so only the 18 are plainly weaker and stronger.
        is_same = (
            _is_sure(view, good)
            and _is_sure(view, bad)
            and good.last_play_wins == bad.last_play_wins
        )
        is_same = is_same and len(spent) == 1 and {*spent, *saved} <= {*THE_18}
        # A difference of suit alone is too small to count as a waste.
        is_same = is_same and (spent[0].rank is not saved[0].rank or saved[0] in TRUMPS)
    return is_same and next(_kept(view, good, bad), None) is not None


def _settled(view: View, good: Trick, bad: Trick) -> Contrast | None:
    for fate_of, wins, loses in (
        (game_fate, Contrast.WINS_GAME, Contrast.LOSES_GAME),
        (deal_fate, Contrast.WINS_DEAL, Contrast.LOSES_DEAL),
    ):
        if (fate := fate_of(view, good)) > fate_of(view, bad):
            return wins if fate is Fate.WON else loses
        if fate is not Fate.OPEN:
            break
    return None


def _in_this_trick(view: View, good: Trick, bad: Trick) -> Point | None:
    own, sizes = view.side_of(view.seat), (good.tricks, bad.tricks)
    if not (good.last_play_wins or bad.last_play_wins):
        has_help = any(view.side_of(seat) == own for seat in seats_to_come(view))
        is_lost = view.winning_side not in (None, own) and not has_help
        return Point(Contrast.BOTH_LOSE if is_lost else Contrast.NEITHER_TAKES)
    if good.last_play_wins and bad.last_play_wins and sizes[0] > sizes[1]:
        return Point(Contrast.MORE_TRICKS, counts=sizes)
    if len(bad.plays[-1].cards) > len(good.plays[-1].cards):
        is_risky = bad.last_play_wins and not _is_sure(view, bad)
        return Point(Contrast.FEWER_TRICKS, counts=(bad.tricks,)) if is_risky else None
    if _is_sure(view, good):
        return Point(Contrast.BOTH_WIN if _is_sure(view, bad) else Contrast.SURE)
    if not bad.last_play_wins:
        return Point(Contrast.TAKES)
    if not good.last_play_wins and view.winning_side == own:
        return Point(Contrast.PARTNER_HEADS)
    if len(bad.plays[-1].cards) > 1 or _is_sure(view, bad):
        return None
    if not good.last_play_wins:
        return Point(Contrast.EXPOSED, counts=(_threats(view, bad),))
    counts = _threats(view, good), _threats(view, bad)
    return Point(Contrast.SAFER, counts=counts) if counts[0] < counts[1] else None


def _stake(view: View, good: Trick, bad: Trick) -> Iterator[Point]:
    if good.counters > bad.counters:
        silent = view.trick.add(Play(good.plays[-1].cards))
        if not _is_sure(view, good):
            yield Point(Contrast.BARK)
        elif not runs_out(view, silent, view.side_of(view.seat)):
            yield Point(Contrast.FREE_BARK)
    elif bad.counters > good.counters and not _is_sure(view, bad):
        yield Point(Contrast.RISKY_BARK)


def _kept(view: View, good: Trick, bad: Trick) -> Iterator[Point]:
    better, worse = good.plays[-1], bad.plays[-1]
    if is_last_trick(view, good):
        return
    saved = [card for card in worse.cards if card not in better.cards]
    if price(better) < price(worse):
        card = max(saved, key=PRICE.__getitem__)
        if card in THE_18:
            yield Point(Contrast.KEEPS_WINNER, (card,))
        elif card in SEVENS and may_lead_later(view, good):
            yield Point(Contrast.KEEPS_SEVEN, (card,))
        elif card == FELLER and not still_out(view).isdisjoint(SEVENS):
            yield Point(Contrast.KEEPS_FELLER, (card,))
    pair = _pair_left(view, better)
    if pair and not _pair_left(view, worse) and may_lead_later(view, good):
        yield Point(Contrast.KEEPS_PAIR, pair)


def _idea(view: View, better: Play, worse: Play, points: list[Point]) -> Idea | None:
    """Names the idea behind the better play, preferring one that fits the `points` told."""
    told = {point.contrast for point in points}
    if better.cards == worse.cards or told & {Contrast.FREE_BARK, Contrast.RISKY_BARK}:
        return Idea.BARK
    if Contrast.KEEPS_PAIR in told:
        return Idea.SETS
    named = idea_behind(view, Play(better.cards), Play(worse.cards))
    return named or (Idea.THRIFT if Contrast.KEEPS_WINNER in told else None)


def _pair_left(view: View, play: Play) -> tuple[Card, ...]:
    kept = tuple(card for card in view.hand if card not in play.cards)
    is_pair = len(kept) == 2 and kept[0].rank is kept[1].rank
    return kept if is_pair and Trick(view.rules).add(Play(kept)).winner is not None else ()


def _threats(view: View, trick: Trick) -> int:
    card = trick.plays[-1].cards[0]
    return len(beaters(card, trick.seven_led, view.rules.chain) & still_out(view))


def _is_sure(view: View, trick: Trick) -> bool:
    return sure_side(view, trick) == view.side_of(view.seat) or is_won(view, trick)
