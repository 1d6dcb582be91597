"""What a player gains by following each maxim of the strategy lessons.

At the first turn of a deal at which a maxim applies, the deal is played out twice on the same
cards: after the play that follows it, and after the one that does not. `steady` plays the rest.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

import click
from tqdm import tqdm

from pore import Game, Play, Rules, View, new_game
from pore.bots.choices import silent_moves, taking_over
from pore.bots.knowledge import seats_to_come, still_out, sure_side
from pore.bots.steady import price, steady_play
from pore.engine.cards import Card
from pore.engine.duels import beaters
from pore.engine.ranking import FELLER, PACK, SEVENS, TRUMPS
from tests.bots.deals import STEADY, finish_deal, margin

from .deals import print_table, with_interval

TABLES = ("two", "three", "four")

# The play that follows a maxim and the one that does not, or None where it does not apply.
Choice = tuple[Play, Play] | None
Maxim = Callable[[View], Choice]
MAXIMS: dict[str, Maxim] = {}


def maxim(function: Maxim) -> Maxim:
    MAXIMS[function.__name__.replace("_", "-")] = function
    return function


@maxim
def take_with_a_bark(view: View) -> Choice:
    """Take an opponent's trick with Pore or Rakki and a bark, if nothing less will do."""
    play = steady_play(view)
    return _versus(play, _cheapest(_ducks(view))) if _rival_heads(view) and play.barks else None


@maxim
def save_pystykorva(view: View) -> Choice:
    """Until a side has three tricks, let one trick go rather than spend J♣, unless it is barked."""
    play = steady_play(view)
    if _rival_heads(view) and play.cards == TRUMPS[:1] and _takes(view, play):
        is_early = max(view.tricks) < 3 and not view.trick.counters
        return _versus(_cheapest(_ducks(view)), play) if is_early else None
    return None


@maxim
def spend_pystykorva(view: View) -> Choice:
    """Spend J♣ on a bark, or on a trick that would give an opponent the deal."""
    play, side = steady_play(view), view.winning_side
    if _rival_heads(view) and play.cards == TRUMPS[:1] and _takes(view, play):
        is_needed = view.trick.counters or (side is not None and view.tricks[side] == 4)
        return _versus(play, _cheapest(_ducks(view))) if is_needed else None
    return None


@maxim
def always_keep_trump(view: View) -> Choice:
    """Playing last, keep a trump if a lesser card wins, even if that forgoes a bark."""
    if not _rival_heads(view) or seats_to_come(view):
        return None
    winners = [p for p in taking_over(view, _singles(view)) if p.cards[0] not in TRUMPS]
    trumps = [p for p in taking_over(view, _singles(view)) if p.cards[0] in TRUMPS]
    return _versus(_cheapest(winners), _barking(view, _cheapest(trumps)))


@maxim
def weakest_winner(view: View) -> Choice:
    """Playing last with no bark to make, win with the weakest card and not the strongest."""
    if not _rival_heads(view) or seats_to_come(view):
        return None
    winners = [p for p in taking_over(view, _singles(view)) if _barking(view, p) == p]
    return _versus(_cheapest(winners), _dearest(winners))


@maxim
def lead_low(view: View) -> Choice:
    """Lead a worthless card rather than a trump."""
    trumps = [p for p in _leads(view) if p.cards[0] in TRUMPS]
    return _versus(
        _cheapest([p for p in _leads(view) if not price(p)]), _barking(view, _cheapest(trumps))
    )


@maxim
def save_feller(view: View) -> Choice:
    """Throw a worthless card rather than K♣."""
    if _rival_heads(view) and Play((FELLER,)) in (ducks := _ducks(view)):
        return _versus(_cheapest([p for p in ducks if not price(p)]), Play((FELLER,)))
    return None


@maxim
def feller_over_six(view: View) -> Choice:
    """Throw even a six or a jack rather than K♣."""
    if _rival_heads(view) and Play((FELLER,)) in (ducks := _ducks(view)):
        low = [p for p in ducks if 0 < price(p) < 10 and p.cards != (FELLER,)]
        return _versus(_cheapest(low), Play((FELLER,)))
    return None


@maxim
def fell_a_seven(view: View) -> Choice:
    """Use K♣ on an opponent's seven."""
    if _rival_heads(view) and Play((FELLER,)) in taking_over(view, _singles(view)):
        return _versus(Play((FELLER,)), _cheapest(_ducks(view)))
    return None


@maxim
def lead_a_seven(view: View) -> Choice:
    """Lead a seven rather than the best other card."""
    sevens = [p for p in _leads(view) if p.cards[0] in SEVENS]
    others = [p for p in _leads(view) if p not in sevens]
    return _versus(_dearest(sevens), _barking(view, _dearest(others)))


@maxim
def keep_a_seven(view: View) -> Choice:
    """Throw a worthless card rather than a seven."""
    ducks = _ducks(view) if _rival_heads(view) else []
    sevens = [p for p in ducks if len(p.cards) == 1 and p.cards[0] in SEVENS]
    return _versus(_cheapest([p for p in ducks if not price(p)]), _cheapest(sevens))


@maxim
def lead_a_set(view: View) -> Choice:
    """Lead a set rather than the best single card."""
    if not view.trick.steps and len((play := steady_play(view)).cards) > 1:
        return _versus(play, _barking(view, _dearest(_leads(view))))
    return None


@maxim
def keep_a_pair(view: View) -> Choice:
    """Of worthless cards, throw the odd one and keep the pair."""
    ranks = [card.rank for card in view.hand]
    idle = [p for p in _singles(view) if not price(p) and _rival_heads(view)]
    odd = [p for p in idle if ranks.count(p.cards[0].rank) == 1]
    return _versus(_cheapest(odd), _cheapest([p for p in idle if p not in odd]))


@maxim
def break_a_pair(view: View) -> Choice:
    """Break a pair, if that is the only way to take an opponent's trick."""
    ranks = [card.rank for card in view.hand]
    play = steady_play(view)
    if _rival_heads(view) and len(play.cards) == 1 and _takes(view, play):
        odd = [p for p in _ducks(view) if ranks.count(p.cards[0].rank) == 1]
        if ranks.count(play.cards[0].rank) == 2:
            return _versus(play, _cheapest(odd))
    return None


@maxim
def sure_bark(view: View) -> Choice:
    """Bark when the play cannot be beaten."""
    play = steady_play(view)
    return (play, Play(play.cards)) if play.barks and _is_sure(view, play) else None


@maxim
def likely_bark(view: View) -> Choice:
    """Bark even though a higher trump is still out."""
    play = steady_play(view)
    return (play, Play(play.cards)) if play.barks and not _is_sure(view, play) else None


@maxim
def spare_partner(view: View) -> Choice:
    """Playing last, do not overtake your partner."""
    if view.winning_side == view.side_of(view.seat) and not seats_to_come(view):
        return _versus(_cheapest(_ducks(view)), _cheapest(taking_over(view, silent_moves(view))))
    return None


@maxim
def cover_partner(view: View) -> Choice:
    """With an opponent to come, overtake a partner's six or jack with an ace or a nine."""
    if view.winning_side != view.side_of(view.seat) or not seats_to_come(view):
        return None
    if view.trick.seven_led or price(view.trick.plays[view.trick.head]) >= 10:
        return None
    high = [p for p in taking_over(view, _singles(view)) if 10 <= price(p) <= 17]
    return _versus(_dearest(high), _cheapest(_ducks(view)))


@maxim
def count_for_the_deal(view: View) -> Choice:
    """At four tricks, lead the card that the fewest cards still out beat, not the fewest of all."""
    if view.tricks[view.side_of(view.seat)] < 4:
        return None

    def safest(among: frozenset[Card]) -> Play | None:
        leads = sorted(filter(price, _leads(view)), key=price, reverse=True)
        leads = [p for p in leads if p.cards != (FELLER,)]
        return min(
            leads,
            key=lambda p: len(beaters(p.cards[0], p.cards[0] in SEVENS, False) & among),
            default=None,
        )

    counted, uncounted = safest(still_out(view)), safest(frozenset(PACK).difference(view.hand))
    return _versus(_barking(view, counted), _barking(view, uncounted))


@maxim
def leave_the_forest(view: View) -> Choice:
    """With no trick against three or four, take over when you can, even with no bark to make."""
    play = steady_play(view)
    if _is_near_forest(view) and _takes(view, play) and not play.barks:
        return _versus(play, _cheapest(_ducks(view)))
    return None


@maxim
def strongest_in_the_forest(view: View) -> Choice:
    """There, with an opponent to come, take over with the strongest card and not the cheapest."""
    if not _is_near_forest(view) or not seats_to_come(view):
        return None
    strongest = _dearest(taking_over(view, silent_moves(view)))
    return _versus(_barking(view, strongest), steady_play(view))


@maxim
def duck_early(view: View) -> Choice:
    """With opponents to come, keep a six or a jack rather than take over with it."""
    play = steady_play(view)
    if _rival_heads(view) and seats_to_come(view) and _takes(view, play) and price(play) < 10:
        return None if FELLER in play.cards else _versus(_cheapest(_ducks(view)), play)
    return None


def _versus(follows: Play | None, ignores: Play | None) -> Choice:
    return (follows, ignores) if follows and ignores and follows != ignores else None


def _rival_heads(view: View) -> bool:
    return view.winning_side not in (None, view.side_of(view.seat))


def _is_near_forest(view: View) -> bool:
    return _rival_heads(view) and not view.tricks[view.side_of(view.seat)] and max(view.tricks) >= 3


def _takes(view: View, play: Play) -> bool:
    return view.trick.add(play).steps[-1].takes_over


def _is_sure(view: View, play: Play) -> bool:
    return sure_side(view, view.trick.add(play)) == view.side_of(view.seat)


def _singles(view: View) -> list[Play]:
    return [play for play in silent_moves(view) if len(play.cards) == 1]


def _leads(view: View) -> list[Play]:
    return [] if view.trick.steps else _singles(view)


def _ducks(view: View) -> list[Play]:
    return [play for play in silent_moves(view) if not _takes(view, play)]


def _cheapest(plays: list[Play]) -> Play | None:
    return min(plays, key=price, default=None)


def _dearest(plays: list[Play]) -> Play | None:
    return max(plays, key=price, default=None)


def _barking(view: View, play: Play | None) -> Play | None:
    bark = play and Play(play.cards, barks=True)
    return bark if bark in view.legal_moves() else play


def gains(game: Game, names: Iterable[str]) -> Iterator[tuple[str, float]]:
    """In counters, for each maxim that applies in the first deal."""
    left = {name: MAXIMS[name] for name in names}
    while game.deal_number == 1 and (seat := game.to_move) is not None:
        view, results = game.view(seat), {}
        for name, choose in list(left.items()):
            if choice := choose(view):
                del left[name]
                for play in set(choice) - results.keys():
                    end = finish_deal(game.play(play), 0, STEADY, STEADY)
                    results[play] = margin(end, game.side_of(seat))
                yield name, results[choice[0]] - results[choice[1]]
        game = game.play(steady_play(view))


@click.command(help=__doc__)
@click.option("--deals", default=2000, show_default=True, type=click.IntRange(10), help="A table.")
@click.argument("names", nargs=-1, type=click.Choice(list(MAXIMS)))
def main(deals: int, names: tuple[str, ...]) -> None:
    names = names or tuple(MAXIMS)
    found: dict[tuple[str, str], list[float]] = defaultdict(list)
    for seed in tqdm(range(deals * len(TABLES)), unit="deal", disable=None):
        table = TABLES[seed % len(TABLES)]
        for name, gain in gains(new_game(Rules(table), seed), names):
            found[name, table].append(gain)
    rows = []
    for name in names:
        pooled = [gain for table in TABLES for gain in found[name, table]]
        by_table = (with_interval(found[name, table]) for table in TABLES)
        rows.append((name, len(pooled), with_interval(pooled), *by_table))
    print_table(("Maxim", "Deals", "All", *TABLES), rows)


if __name__ == "__main__":
    main()
