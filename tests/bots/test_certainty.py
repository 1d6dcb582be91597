"""What the rules settle comes before every estimate. The engine plays out each claim."""

from dataclasses import replace
from functools import cache
from itertools import combinations, permutations
from random import Random

import pytest

from pore import Play, Rules, make_bot, new_game, parse_play
from pore.bots.coach import Grade, advise, comparison_for
from pore.bots.comparison import Contrast
from pore.bots.facts import Kind
from pore.bots.outlook import deal_chances
from pore.engine.ranking import BARKERS, POWER, SPADE_KING, WORTHLESS
from pore.engine.rules import TABLES
from pore.language.words import words_in
from pore.play.records import record_from_params
from pore.screens.pages.table.coach import reason
from tests.bots.positions import forces_the_game, hidden_cards, hidden_seats, view_of

SEEDS = 4
LENGTHS = ({"single_deal": True}, {"counters": 2}, {"counters": 4}, {"counters": 12})
LATER_TRICK = {
    *(Kind.KEEPS, Kind.KEEPS_BARK, Kind.KEEPS_SET),
    *(Contrast.KEEPS_WINNER, Contrast.KEEPS_SEVEN, Contrast.KEEPS_FELLER, Contrast.KEEPS_PAIR),
}
LATER_LEAD = {Kind.KEEPS_SET, Contrast.KEEPS_SEVEN, Contrast.KEEPS_PAIR}


@cache
def late_turns():
    """Turns near the end of a deal, in whole games at every table and length."""
    bots, turns = [make_bot("steady"), make_bot("beginner")], []
    for table in TABLES:
        for length in LENGTHS:
            for seed in range(SEEDS * (1 if length.get("counters", 0) > 2 else 3)):
                rules = Rules(table, last_seat_barks=seed % 3 > 0, **length)
                game, chance = new_game(rules, seed), Random(seed)
                while game.to_move is not None:
                    is_near_end = rules.single_deal or min(game.counters) <= 2
                    if max(game.tricks) >= 3 and (is_near_end or game.deal_number == 1):
                        turns.append((game, advise(game.view(game.to_move))))
                    game = game.play(chance.choice(bots).choose(game.view(game.to_move)))
    return turns


def endings(game, play):
    """The game after each way in which the trick can end, with any of the hidden cards."""
    hidden = hidden_seats(game)

    def after(now, unseen):
        if now.winner is not None or not now.trick.steps:
            yield now
        elif now.to_move not in hidden:
            for move in now.legal_moves():
                yield from after(now.play(move), unseen)
        else:
            hands = list(now.hands)
            for cards in combinations(sorted(unseen), len(play.cards)):
                hands[now.to_move] = cards
                dealt = replace(now, hands=tuple(hands))
                yield from after(dealt.play(Play(cards)), unseen - set(cards))

    return after(game.play(play), set(hidden_cards(game)))


def is_small(game, play):
    """Every answer of several hands to a set would be millions of tricks."""
    to_come = game.seats - len(game.trick.steps) - 1
    return to_come * len(play.cards) <= 2


def loses_game(game, play):
    own = game.side_of(game.to_move)
    return all(end.winner not in (None, own) for end in endings(game, play))


def is_sure_of_trick(game, play):
    own = game.side_of(game.to_move)
    takers = (end.events[1].winner for end in endings(game, play))
    return all(seat is not None and game.side_of(seat) == own for seat in takers)


def goes_on(game, end):
    return end.winner is None and end.deal_number == game.deal_number


def test_a_sure_loss_of_the_game_is_a_blunder_when_another_play_stays_in_it():
    tables = []
    for game, advice in late_turns():
        if all(is_small(game, option.play) for option in advice.options):
            lost = [option for option in advice.options if loses_game(game, option.play)]
            is_hopeless = len(lost) == len(advice.options)
            assert {o.grade for o in lost} <= {Grade.BEST if is_hopeless else Grade.BLUNDER}
            if lost and not is_hopeless:
                assert list(advice.options[-len(lost) :]) == lost
                master = make_bot("master").choose(game.view(game.to_move))
                assert master not in [option.play for option in lost]
                tables.append((game.rules.table, game.rules.single_deal))
    assert len(set(tables)) == 2 * len(TABLES)


def test_a_sure_win_of_the_game_is_never_wrong():
    met = 0
    for game, advice in late_turns()[::2]:
        for option in advice.options:
            play, hidden = option.play, set(hidden_cards(game))
            may_win = is_small(game, play) and forces_the_game(game, play)
            if may_win and forces_the_game(game, play, hidden=hidden):
                assert not option.is_wrong
                assert option.holds in (None, 1)
                met += 1
    assert met > 50


def keeps_more(game, play, other):
    """Whether `play` spends a plainly lesser card, and splits no pair that `other` keeps."""
    if len(play.cards) != 1 or len(other.cards) != 1 or play.barks != other.barks:
        return False
    (spent,), (saved,) = play.cards, other.cards
    if sum(card.rank is spent.rank for card in game.hands[game.to_move] if card != saved) > 1:
        return False
    if spent in WORTHLESS and spent != SPADE_KING:
        return saved not in WORTHLESS
    return 0 < POWER[spent] < POWER[saved] and spent not in BARKERS


def test_a_play_that_is_as_good_in_every_way_never_ranks_lower():
    met = {"bark": 0, "discard": 0, "win": 0}
    for game, advice in late_turns():
        for (place, good), (other_place, bad) in permutations(enumerate(advice.options), 2):
            heads = [game.trick.add(each.play).last_play_wins for each in (good, bad)]
            if good.play.barks and good.play.cards == bad.play.cards:
                kind = "bark"
            elif keeps_more(game, good.play, bad.play) and heads[0] == heads[1]:
                kind = "win" if heads[0] else "discard"
            else:
                continue
            may_be_sure = good.holds == 1 and is_small(game, good.play)
            if kind == "discard" or (may_be_sure and is_sure_of_trick(game, good.play)):
                assert good.loss <= bad.loss
                assert place < other_place or bad.grade is good.grade
                met[kind] += 1
    assert min(met.values()) > 20


def test_no_reason_speaks_of_a_trick_or_a_lead_that_cannot_come():
    met = set()
    for game, advice in late_turns():
        view, own = game.view(game.to_move), game.side_of(game.to_move)
        claims = [(o.play, fact.kind) for o in advice.options for fact in o.facts]
        saving = {Kind.SPENDS, Kind.WAITS}
        claims += [(advice.options[0].play, Kind.KEEPS) for _, kind in claims if kind in saving]
        for comparison in filter(None, (comparison_for(view, advice, o) for o in advice.options)):
            claims += [(comparison.better, point.contrast) for point in comparison.points]
        for play, claim in set(claims):
            if claim in LATER_TRICK and is_small(game, play):
                later = (end for end in endings(game, play) if goes_on(game, end))
                if claim in LATER_LEAD:
                    later = (e for e in later if e.leader == view.seat or e.tricks[own] < 4)
                assert next(later, None), (claim, play, game)
                met.add(claim)
    assert met == LATER_TRICK


def view_at(link):
    game = record_from_params({"game": link}).games()[-1]
    return game.view(game.to_move)


@pytest.mark.parametrize(
    ("link", "grades", "play", "told"),
    [
        (
            "1.three.12d.270273..2erbafc-3q-41-u5-wy-l9-hmg.26f2",
            {"JC": "best", "5H": "blunder", "JH": "blunder"},
            "5H",
            "J♣ is better than 5♥: 5♥ is sure to lose the deal.",
        ),
        (
            "1.four.12d.447107..im1le79pnr26ahgo3-uq-v.dfbc",
            {"AS+JD": "best", "JD+QC": "blunder", "AS+QC": "blunder"},
            "JD+QC",
            "A♠+J♦ is better than J♦+Q♣: J♦+Q♣ is sure to lose the deal.",
        ),
        (
            "1.two.12d.454535..2w4mr1z-qi-us.2049",
            {"KH!": "best", "JC": "close", "KH": "blunder", "5H": "blunder"},
            "KH",
            "Barking is better than keeping quiet: the bark earns a counter at no risk.",
        ),
        (
            "1.two-double.12d.703613..l569yo4ne-wj-bv-2i-p.5389",
            {"KS": "best", "AC": "best", "7C": "best"},
            "KS",
            "Whatever the opponent plays, your other hand can make sure of this trick "
            "and the deal.",
        ),
    ],
)
def test_a_played_position_is_graded_by_what_the_rules_settle(link, grades, play, told):
    view = view_at(link)
    advice = advise(view)
    assert {str(option.play): option.grade for option in advice.options} == grades
    assert reason(words_in("en"), view, advice.of(parse_play(play))) == told


def test_a_set_is_not_mourned_when_keeping_it_loses_at_once():
    best = advise(view_at("1.three.12d.270273..2erbafc-3q-41-u5-wy-l9-hmg.26f2")).options[0]
    assert Kind.SPLITS not in {fact.kind for fact in best.facts}


def test_in_a_whole_game_giving_up_the_deal_is_not_the_best_play():
    advice = advise(view_of("JC JH 5H", "JS 7C", table="three", tricks=(4, 1, 1)))
    assert [str(option.play) for option in advice.options if option.grade is Grade.BEST] == ["JC"]


def test_the_chart_knows_a_deal_that_either_opponent_will_win():
    view = view_of("JC 6D 5H", "9S", table="three", tricks=(4, 1, 4))
    chances = {str(Play(cards)): chance for cards, chance in deal_chances(view).items()}
    assert chances["5H"] == chances["6D"] == 0 < chances["JC"]
