"""What can be said for certain about a play, from the seat's view alone."""

from collections.abc import Iterable, Iterator

from pore.engine.cards import Card
from pore.engine.duels import beaters
from pore.engine.plays import Play
from pore.engine.ranking import BARKERS, DISPLAY_ORDER
from pore.engine.rules import TRICKS_TO_WIN
from pore.engine.trick import Trick
from pore.engine.view import View

from .certainty import Fate, game_fate, is_last_trick, is_won, may_lead_later
from .choices import silent_moves, taking_over
from .dominance import is_useful
from .endings import final_counters, runs_out
from .facts import Fact, Kind
from .knowledge import seats_to_come, still_out, sure_side
from .steady import PRICE, price


def facts_about(view: View, play: Play, best: Play) -> tuple[Fact, ...]:
    """Gives the facts about `play`, in the order in which to tell them."""
    trick = view.trick.add(play)
    sure = sure_side(view, trick)
    if sure != view.side_of(view.seat) and is_won(view, trick):
        is_game = game_fate(view, trick) is Fate.WON and not view.rules.single_deal
        facts = [Fact(Kind.FORCES_GAME if is_game else Kind.FORCES_DEAL)]
    else:
        facts = [*_fate(view, trick, sure), *_stakes(view, trick, sure)]
    if not is_last_trick(view, trick):
        facts += _costs(view, trick, sure)
    if play != best:
        facts += _contrast(view, trick, sure, best)
        facts.append(Fact(Kind.BETTER_BARK if best.barks else Kind.BETTER, best.cards))
    if any(fact.kind in (Kind.MISSED_BARK, Kind.CHEAPER) for fact in facts):
        return tuple(fact for fact in facts if fact.kind is not Kind.SPENDS)
    return tuple(facts)


def _fate(view: View, trick: Trick, sure: int | None) -> Iterator[Fact]:
    own, head = view.rules.side_of(view.seat), trick.steps[trick.head].play.cards
    if trick.winner is None:
        yield Fact(Kind.VOID if trick.is_complete else Kind.IDLE)
    elif trick.last_play_wins:
        if view.winning_side == own:
            yield Fact(Kind.OVERTAKES, view.trick.steps[view.trick.head].play.cards)
        yield from _safety(view, trick, sure == own)
    elif view.winning_side == own:
        yield Fact(Kind.PARTNER_HAS if sure == own else Kind.PARTNER_HEADS, head)
    else:
        could = taking_over(view, silent_moves(view))
        yield Fact(Kind.DECLINES if could else Kind.CANNOT_BEAT, head)


def _safety(view: View, trick: Trick, is_sure: bool) -> Iterator[Fact]:
    cards, out = trick.steps[-1].play.cards, still_out(view)
    if not _rivals_to_come(view):
        yield Fact(Kind.LAST_WORD, count=len(cards))
        return
    if len(cards) > 1:
        yield Fact(Kind.SET, count=len(cards))
    stronger = {card: beaters(card, trick.seven_led, view.rules.chain) for card in cards}
    target = min(cards, key=lambda card: (len(stronger[card] & out), len(stronger[card])))
    if not stronger[target]:
        yield Fact(Kind.UNBEATABLE, target=target)
    elif stronger[target].isdisjoint(out):
        yield Fact(Kind.BEATERS_GONE, _in_order(stronger[target]), target=target)
    elif is_sure:
        yield Fact(Kind.SET_SAFE)
    else:
        yield Fact(Kind.BEATERS_OUT, _in_order(stronger[target] & out), len(out), target)


def _stakes(view: View, trick: Trick, sure: int | None) -> Iterator[Fact]:
    if trick.winner is None:
        return
    own, play = view.rules.side_of(view.seat), trick.steps[-1].play
    side = view.rules.side_of(view.leader + trick.winner)
    if sure == own:
        yield from _free_bark(view, play)
    elif play.barks:
        yield Fact(Kind.BARK, count=trick.counters)
        if any(view.counters[rival] <= trick.counters for rival in _rivals_to_come(view)):
            yield Fact(Kind.FATAL_BARK)
    elif Play(play.cards, barks=True) in view.legal_moves():
        yield Fact(Kind.SILENT)
    if final_counters(view, trick, side):
        if runs_out(view, trick, side):
            yield Fact(Kind.WINS_GAME if side == own else Kind.LOSES_GAME)
        else:
            yield Fact(Kind.WINS_DEAL if side == own else Kind.LOSES_DEAL)
    elif trick.last_play_wins and not view.tricks[own] and max(view.tricks) >= TRICKS_TO_WIN - 2:
        yield Fact(Kind.LEAVES_FOREST)


def _free_bark(view: View, play: Play) -> Iterator[Fact]:
    """Yields what can be said of a safe bark, unless the last counter goes without it."""
    silent = view.trick.add(Play(play.cards))
    if runs_out(view, silent, view.rules.side_of(view.seat)):
        return
    if play.barks:
        yield Fact(Kind.SAFE_BARK, count=silent.counters + 1)
    elif Play(play.cards, barks=True) in view.legal_moves():
        yield Fact(Kind.MISSED_BARK)


def _costs(view: View, trick: Trick, sure: int | None) -> Iterator[Fact]:
    play, own = trick.steps[-1].play, view.rules.side_of(view.seat)
    kept = _in_order(card for card in view.hand if card not in play.cards)
    if not kept:
        return
    if not trick.last_play_wins:
        spent = _in_order(card for card in play.cards if is_useful(view, card))
        if not spent:
            yield Fact(Kind.NOTHING_LOST, play.cards)
        elif any(not is_last_trick(view, other) for other in _keeping(view, spent)):
            yield Fact(Kind.GIVES_UP, spent)
    elif sure == own and view.trick.steps and view.winning_side != own and not play.barks:
        rivals = taking_over(view, silent_moves(view))
        cheapest = min((p for p in rivals if sure_side(view, view.trick.add(p)) == own), key=price)
        if price(cheapest) < price(play):
            yield Fact(Kind.CHEAPER, cheapest.cards)
    same_rank = _in_order(card for card in view.hand if card.rank is play.cards[0].rank)
    if len(kept) > 1 and kept[0].rank is kept[1].rank and _could_lead(view, kept, [trick]):
        yield Fact(Kind.KEEPS_SET, kept)
    elif len(play.cards) == 1 and len(same_rank) > 1 and _could_stay_whole(view, same_rank):
        yield Fact(Kind.SPLITS, same_rank)
    elif barkers := tuple(card for card in kept if card in BARKERS):
        yield Fact(Kind.KEEPS_BARK, barkers)
    elif useful := tuple(card for card in kept if is_useful(view, card)):
        yield Fact(Kind.KEEPS, useful)


def _contrast(view: View, trick: Trick, sure: int | None, best: Play) -> Iterator[Fact]:
    own, play, other = view.rules.side_of(view.seat), trick.steps[-1].play, view.trick.add(best)
    is_surer = other.last_play_wins and sure_side(view, other) == own
    if game_fate(view, other) is Fate.WON and game_fate(view, trick) is not Fate.WON:
        yield Fact(Kind.MISSES_GAME_BARK if best.barks else Kind.MISSES_GAME, best.cards)
    elif is_surer and sure != own and not is_won(view, trick):
        yield Fact(Kind.MISSES_TRICK, best.cards)
    elif trick.last_play_wins and price(best) < price(play) and not is_last_trick(view, other):
        spent = _in_order(card for card in play.cards if PRICE[card] and card not in best.cards)
        # A seven is the one card that is stronger led than held back.
        waits = not view.trick.steps and other.winner is None and not trick.seven_led
        yield Fact(Kind.WAITS if waits else Kind.SPENDS, spent)


def _keeping(view: View, cards: tuple[Card, ...]) -> Iterator[Trick]:
    """Yields the trick after each play that leaves `cards` in the hand."""
    return (view.trick.add(play) for play in silent_moves(view) if {*cards}.isdisjoint(play.cards))


def _rivals_to_come(view: View) -> set[int]:
    side_of = view.rules.side_of
    return {side_of(seat) for seat in seats_to_come(view)} - {side_of(view.seat)}


def _could_stay_whole(view: View, cards: tuple[Card, ...]) -> bool:
    """Tells whether the set could be led now, or be kept for a later lead."""
    if not view.trick.steps:
        return _could_score(view, cards)
    return _could_lead(view, cards, _keeping(view, cards))


def _could_lead(view: View, cards: tuple[Card, ...], after: Iterable[Trick]) -> bool:
    return _could_score(view, cards) and any(may_lead_later(view, trick) for trick in after)


def _could_score(view: View, cards: tuple[Card, ...]) -> bool:
    return Trick(view.rules).add(Play(cards)).winner is not None


def _in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=DISPLAY_ORDER.__getitem__))
