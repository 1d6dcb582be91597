"""The rules of Danish Brus, Bruus, Icelandic Brús, Bräus and Voormsi, a case for each."""

from dataclasses import replace
from itertools import count

import pytest

from pore.engine.notation import parse_cards
from pore.family.game import new_relative
from tests.family.tables import after, at_lead, dealt, moves_of, noted, random_game, scored

STOCK = "QC QS QH QD"


def one_trick(game, trick, **state):
    """Each hand holds just what it plays."""
    return after(at_lead(game, trick.replace("!", "").replace(" ", "/"), **state), trick)


class TestDanishBrus:
    def test_the_dealer_leads(self):
        assert all((game := new_relative("brus", n)).to_move == game.dealer for n in range(9))

    @pytest.mark.parametrize(
        ("trick", "points"),
        [
            ("KH! 5D 5C 5S", (1, 0)),
            ("KH! JC 5C 5S", (0, 1)),
            ("8S! 5D JC 5S", (1, 0)),
            ("8S! KH! 5C 5S", (0, 2)),
            ("8S! KH! JC 5D", (2, 0)),
            ("8S! KH JC 5D", (1, 0)),
            ("KH 5D 5C 5S", (0, 0)),
        ],
    )
    def test_the_side_that_wins_the_trick_scores_each_risk(self, trick, points):
        assert one_trick("brus", trick, stock=STOCK).points == points

    @pytest.mark.parametrize(
        ("hand", "gone", "risks"),
        [
            ("KH 8S 5C", "", ["8S!", "KH!"]),
            ("KH 8S JC", "", []),
            ("KH 5H 5C", "JC", []),
            ("8S JC 5C", "", ["8S!"]),
            ("8S JC 5C", "KH", []),
        ],
    )
    def test_a_risk_needs_a_higher_honour_at_large(self, hand, gone, risks):
        game = dealt("brus", f"{hand}/QC/QS/QH", gone=gone)
        assert [move for move in moves_of(game) if "!" in move] == risks

    def test_neither_the_last_seat_nor_a_beaten_card_risks(self):
        assert moves_of(after(dealt("brus", "5C/5S/5H/KH"), "5C 5S 5H")) == ["KH"]
        assert moves_of(after(dealt("brus", "7C/KH/5H/5S"), "7C")) == ["KH"]

    def test_a_short_stock_is_shared_equally_from_the_winner(self):
        game = after(dealt("brus", "5C 5S/9C 9S/6C 6S/AC AS", STOCK), "5C+5S 9C+9S 6C+6S AC+AS")
        assert game.hands == tuple(map(parse_cards, ("QD", "QC", "QS", "QH")))
        assert game.tricks == (0, 2)

    @pytest.mark.parametrize(("taken", "points"), [((4, 1, 0, 0), 1), ((2, 0, 2, 0), 2)])
    def test_the_first_five_tricks_are_worth_two(self, taken, points):
        assert one_trick("brus", "9C 5D 5C 5S", taken=taken).points == (points, 0)

    def test_three_players_need_both_others_trickless_for_two(self):
        assert one_trick("brus", "9C 5D 5C", taken=(4, 0, 1)).points == (1, 0, 0)

    def test_drawn_deals_add_up_for_the_next_winner(self):
        drawn = one_trick("brus", "9C 5D 5C", taken=(3, 4, 4), memo=1)
        assert (drawn.points, drawn.memo, drawn.deal_number) == ((0, 0, 0), 2, 2)
        won = one_trick("brus", "9C 5D 5C", taken=(4, 3, 4), memo=drawn.memo)
        assert (won.points, won.memo) == ((3, 0, 0), 0)

    def test_a_risk_can_end_the_game_and_the_losers_pay_for_their_sticks(self):
        game = one_trick("brus", "8S! KH! 5C", points=(5, 11, 8), taken=(0, 4, 1))
        assert scored(game) == [(1, 1, "two-risks")]
        assert game.score == (-7, 11, -4)


class TestBruus:
    @pytest.mark.parametrize(
        ("trick", "points"),
        [
            ("8S 6D 6C 6S", (1, 0)),
            ("8S JC 6C 6S", (1, 0)),
            ("7H KH 6C 6S", (0, 1)),
            ("KH 6D JC 6S", (1, 0)),
            ("KH JC 6C 6S", (0, 2)),
            ("8S 10D JC KH", (0, 2)),
            ("8S KH 6C 6S", (0, 3)),
            ("8S KH JC 6S", (4, 0)),
            ("8S KH 6C JC", (0, 3)),
            ("8S 6D KH 6S", (2, 0)),
            ("8S 6D KH JC", (0, 3)),
            ("6C 6D 6S KH", (0, 0)),
            ("JC KH 8S 6S", (0, 0)),
        ],
    )
    def test_dares_score_whoever_wins_the_trick(self, trick, points):
        assert one_trick("bruus", trick, stock=STOCK).points == points

    def test_there_is_no_dare_without_a_stock_or_with_the_superior_gone_or_held(self):
        assert one_trick("bruus", "KH 6D 6C 6S", taken=(0, 1, 0, 0)).points == (0, 0)
        assert one_trick("bruus", "KH 6D 6C 6S", stock=STOCK, gone="JC").points == (0, 0)
        assert after(dealt("bruus", "KH JC/6D/6C/6S", STOCK), "KH 6D 6C 6S").points == (0, 0)

    def test_three_of_a_rank_seize_the_lead_in_turn(self):
        game = at_lead("bruus", "6C 7C 8C/9C 9S 9H/6S 7S 8D/AC AS AH", STOCK)
        assert moves_of(game) == ["seize 9C+9H+9S", "pass"]
        assert (game.to_move, game.view(2).to_move) == (1, 0)
        assert game.play("pass").view(0).events == ()
        assert after(game, "pass, seize AC+AS+AH").order == (3, 0, 1, 2)
        assert after(game, "pass pass").to_move == 0

    def test_no_matador_is_the_bottom_card(self):
        bottoms = {new_relative("bruus", seed).stock[-1] for seed in range(300)}
        assert len(bottoms) == 33
        assert bottoms.isdisjoint(parse_cards("JC KH 8S"))

    def test_a_dare_is_scored_before_the_deal(self):
        game = one_trick("bruus", "KH JC 6C 6S", stock=STOCK, taken=(0, 4, 0, 0), points=(11, 9))
        assert scored(game) == [(1, 2, "struck"), (1, 1, "clean-deal")]
        assert game.score == (11, 12)


class TestIcelandicBrus:
    @pytest.mark.parametrize(
        ("trick", "points"),
        [
            ("KH! 9C QS 10C", (2, 0)),
            ("KH! 9C QS JC", (0, 3)),
            ("AD KH! 8S 10C", (0, 1)),
            ("AD 8S KH! JC", (0, 2)),
            ("KH! 9C JC 10C", (0, 0)),
        ],
    )
    def test_a_risk_is_worth_more_on_the_lead(self, trick, points):
        assert one_trick("icelandic-brus", trick, taken=(1, 0, 0, 0)).points == points

    @pytest.mark.parametrize(
        "state",
        [
            {"taken": (0, 0, 0, 0)},
            {"taken": (4, 4, 0, 0)},
            {"taken": (1, 0, 0, 0), "points": (4, 1)},
            {"taken": (1, 0, 0, 0), "gone": "JC"},
        ],
    )
    def test_when_nobody_may_risk(self, state):
        assert moves_of(dealt("icelandic-brus", "KH/6C/6S/6H", **state)) == ["KH"]

    def test_cutting_a_top_card_scores_for_the_dealer_and_can_win(self):
        seed = next(n for n in count() if "cut" in noted(new_relative("icelandic-brus", n)))
        game = new_relative("icelandic-brus", seed)
        assert scored(game)[0] == (game.side_of(game.dealer), 1, "cut")
        assert game.stock[-1] not in parse_cards("JC KH")
        won = game.variant.deal(replace(game, deal_number=0, points=(4, 4)))
        assert won.winners == (game.side_of(game.dealer),)

    @pytest.mark.parametrize(
        ("points", "leader_by_four", "score"),
        [((4, 2), None, 3), ((4, 0), 0, 6), ((4, 4), None, 1), ((4, 4), 1, 2)],
    )
    def test_a_game_is_worth_the_losers_rungs(self, points, leader_by_four, score):
        state = {"points": points, "memo": leader_by_four, "taken": (4, 1, 0, 0)}
        assert one_trick("icelandic-brus", "9C 6D 6C 6S", **state).score == (score, 0)

    def test_a_lead_of_four_to_nothing_is_remembered(self):
        game = one_trick("icelandic-brus", "9C 6D 6C 6S", points=(2, 0), taken=(4, 0, 0, 0))
        assert (game.points, game.memo) == ((4, 0), 0)


class TestBraus:
    ALL_BUT_9C = "JC 8S KH 9S 9H 9D AC AS AH AD JS JH JD 6C 6S 6H 6D"

    def test_sevens_are_laid_first_and_each_is_a_trick(self):
        game = dealt("braus", "7H 7C JS QD/6C/6S/6H")
        assert (moves_of(game), game.view(0).is_automatic) == (["7C"], True)
        game = after(game, "7C 7H")
        assert (game.tricks, moves_of(game), game.view(0).is_automatic) == ((2, 0), ["JS"], False)

    def test_everyone_beats_the_head_if_able_even_a_partners(self):
        game = dealt("braus", "AS/6C QD/9D 6S/JD").play("AS")
        assert moves_of(game) == ["pass"]
        assert moves_of(game.play("pass")) == ["9D"]
        assert after(game, "pass 9D pass").leader == 2

    def test_passes_and_leads_show_everyone_what_a_hand_lacks(self):
        lacks = after(dealt("braus", "QD/9C/6S/JC"), "pass 9C pass").view(3).lacks
        assert len(lacks[0]) == 18 + 4
        assert lacks[1:] == tuple(set(parse_cards(c)) for c in ("7C 7S 7H 7D", "JC 8S KH", ""))

    def test_what_a_hand_is_said_to_lack_it_does_lack_in_every_deal(self):
        for game in random_game("braus", 6, 0)[0]:
            assert all(map(frozenset.isdisjoint, game.lacks, game.hands))

    def test_a_lead_with_nothing_playable_passes_left(self):
        assert moves_of(dealt("braus", "KC QD/7D 6C/6S/6H").play("pass")) == ["7D"]

    def test_the_sixth_trick_stops_the_sevens_and_a_jan_is_two(self):
        assert dealt("braus", "7C 7S/6C/6S/6H", taken=(5, 0, 0, 0)).play("7C").points == (2, 0)
        assert dealt("braus", "7C 7S/6C/6S/6H", taken=(5, 1, 0, 0)).play("7C").points == (1, 0)

    @pytest.mark.parametrize(
        ("hands", "moves", "points", "dealer"),
        [
            ("9C/QS/KC/QH", "9C pass pass pass", (1, 0), 0),
            ("9C/KC/QS/7H", "9C pass pass pass", (0, 0), 3),
            ("9C 7H/KC/QS/QH", "7H 9C pass pass pass", (1, 0), 0),
        ],
    )
    def test_when_the_cards_run_out_the_outcome_card_decides(self, hands, moves, points, dealer):
        game = after(dealt("braus", hands, gone=self.ALL_BUT_9C, taken=(4, 4, 0, 0)), moves)
        assert (game.points, game.dealer, game.deal_number) == (points, dealer, 2)

    def test_six_play_in_two_teams_with_six_cards(self):
        game = new_relative("braus", 1, players=6)
        assert [game.side_of(seat) for seat in range(6)] == [0, 1] * 3
        assert set(map(len, game.hands)) == {6}


class TestVoormsi:
    @pytest.mark.parametrize(
        ("trick", "feats"),
        [
            ("KH 5D 5C 5S", [(0, 1, "king-stood")]),
            ("5D 5C 5S KH", []),
            ("JC KH 5C 5S", []),
            ("KH JC 5C 5S", [(1, 2, "jack-over-king")]),
            ("KH 5D 3D 5S", [(0, 1, "three-over-king")]),
            ("KH JC 3D 9C", [(0, 2, "three-over-jack")]),
            ("7H KH JC 5S", []),
        ],
    )
    def test_feats(self, trick, feats):
        assert scored(one_trick("voormsi", trick, stock=STOCK)) == feats

    def test_the_jack_must_fall_on_an_opponents_king_even_in_a_losing_set(self):
        game = dealt("voormsi", "KH KS/JC 7D 7S/5C 5S/6C 6S")
        assert moves_of(game.play("KH")) == ["JC"]
        assert moves_of(game.play("KH+KS")) == ["7D+JC", "7S+JC"]

    def test_the_jack_over_its_own_king_loses_the_game_unless_forced(self):
        game = after(dealt("voormsi", "KH 6C/5D 6S/JC 6H/5S 6D", points=(8, 0)), "KH 5D JC 5S")
        assert (game.winners, game.score) == ((1,), (8, 9))
        assert one_trick("voormsi", "KH 5D JC 5S", taken=(0, 4, 0, 0)).score is None

    def test_points_wait_until_their_side_loses_a_trick(self):
        game = dealt(
            "voormsi", "9C 9S 5C 5H/6C 6S 9H 5S/8C 8H 8D QC/7C 7S 7H QS", taken=(4, 0, 0, 0)
        )
        game = after(game, "9C 6C 8C 7C 9S 6S 8H 7S")
        assert scored(game) == [(0, 1, "fifth-trick"), (0, 1, "first-five"), (0, 1, "further")]
        assert game.points == (0, 0)
        assert after(game, "5C 9H 8D 7H").points == (3, 0)
        assert after(replace(game, points=(7, 0)), "5C 9H 8D 7H").points == (8, 0)
        assert after(replace(game, points=(6, 0)), "5C 9H 8D 7H").score == (9, 0)

    def test_all_nine_tricks_annul_the_deal(self):
        game = one_trick("voormsi", "9C 5D 5C 5S", taken=(8, 0, 0, 0))
        assert (game.points, game.memo.waiting[0], game.deal_number) == ((0, 0), 0, 2)

    def test_three_players_get_no_point_for_the_first_five_and_play_to_twelve(self):
        game = one_trick("voormsi", "9C 5D 5C", taken=(4, 0, 0), stock="QC QS QH")
        assert scored(game) == [(0, 1, "fifth-trick")]
        assert one_trick("voormsi", "9C 5D 5C", taken=(4, 5, 2), points=(8, 0, 0)).score is None
        assert one_trick("voormsi", "9C 5D 5C", taken=(4, 5, 2), points=(11, 0, 0)).winners == (0,)

    def test_of_two_players_the_head_draws_first_and_plays_third(self):
        game = after(at_lead("voormsi", "5C 5S 5H 5D/9C 6S 6H 6D", "QC QS"), "5C 9C")
        assert (game.order, game.hands[1][-1]) == ((0, 1, 1, 0), *parse_cards("QC"))

    def test_two_players_lead_only_sets_that_they_can_play_twice(self):
        sizes = {len(m.cards) for m in at_lead("voormsi", "5C 5S 5H 5D/9C 6S 6H 6D").legal_moves()}
        assert sizes == {1, 2}
