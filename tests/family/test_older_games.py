"""The rules of Karnöffel, Alkort, Treikort, Knüffeln and Stýrivolt, a case for each."""

from dataclasses import replace

import pytest

from pore import IllegalMoveError
from pore.engine.notation import parse_card, parse_cards
from pore.family.game import new_relative
from tests.family.tables import after, at_deal, dealt, moves_of, noted, scored

# Whatever is chosen, seat 0 wins a trick with 2♥ and loses one with its king.
TWO_TRICKS = "2H KC/QC 4C/QS KS/QD KD"
WON, LOST = "2H QC QS QD", "KC 4C KS KD"


class TestKarnoffel:
    @pytest.mark.parametrize(("hands", "suit"), [("KH/3S/2D/JC", "D"), ("KH/3S/3D/3C", "S")])
    def test_the_lowest_upturned_card_chooses_and_the_earliest_breaks_a_tie(self, hands, suit):
        game = at_deal("karnoffel", hands)
        assert game.chosen == (suit,)
        assert game.view(0).known == game.hands

    def test_the_devil_may_follow_in_the_first_trick_but_not_lead(self):
        assert moves_of(dealt("karnoffel", "7H 7S/2C/3C/4C", chosen="H")) == ["7S"]
        assert moves_of(dealt("karnoffel", "2C/7H/3C/4C", chosen="H").play("2C")) == ["7H"]
        assert moves_of(dealt("karnoffel", "7H/2C/3C/4C", chosen="H", taken=(1, 0, 0, 0))) == ["7H"]

    def test_three_tricks_earn_one_point_and_five_points_win(self):
        game = dealt("karnoffel", TWO_TRICKS, chosen="H", taken=(1, 0, 1, 0))
        assert (after(game, WON).points, after(game, WON).dealer) == ((1, 0), 0)
        assert after(replace(game, points=(4, 2)), WON).score == (5, 2)


class TestAlkort:
    HOPELESS = "7C 7S 8C 8H QC QS 3C 3S 9C"

    def test_a_hopeless_hand_may_keep_one_card_and_take_the_stock(self):
        game = at_deal("alkort", f"6C/{self.HOPELESS}/QH/KD", "AC AS AH AD JC JS JH JD")
        assert (game.to_move, game.view(3).to_move, len(moves_of(game))) == (1, 0, 10)
        assert game.play("pass").to_move == 2
        game = game.play("exchange 7C")
        assert set(game.hands[1]) == set(parse_cards("7C AC AS AH AD JC JS JH JD"))
        assert (len(game.gone), moves_of(game)) == (8, ["show 6C"])

    def test_each_shows_a_highest_card_to_the_partner_alone(self):
        game = at_deal("alkort", "7C AC AS JC/KD/6C/6S")
        assert moves_of(game) == ["show AC", "show AS"]
        game = game.play("show AS")
        assert [game.view(seat).known[0] for seat in (1, 2)] == [(), parse_cards("AS")]
        assert game.view(1).events[0].cards == ()

    def test_no_seven_opens_the_first_trick(self):
        assert moves_of(dealt("alkort", "7C 3C/KD/6C/6S")) == ["3C"]

    def test_five_tricks_score_one_once_the_others_have_a_trick(self):
        game = dealt("alkort", "2H/QC/QS/QD", taken=(4, 1, 0, 0))
        assert scored(after(game, WON)) == [(0, 1, "deal")]

    @pytest.mark.parametrize(
        ("taken", "moves", "points"), [(4, f"{WON} {LOST}", 5), (6, f"{WON} {LOST}", 7)]
    )
    def test_the_first_five_play_on_and_score_their_run(self, taken, moves, points):
        game = dealt("alkort", TWO_TRICKS, taken=(taken, 0, 0, 0))
        assert scored(after(game, moves)) == [(0, points, "run")]

    def test_all_nine_score_nine(self):
        assert after(dealt("alkort", "2H/QC/QS/QD", taken=(8, 0, 0, 0)), WON).points == (9, 0)

    def test_eight_deals_decide_and_a_tie_plays_one_more(self):
        game = dealt("alkort", "2H/QC/QS/QD", taken=(4, 1, 0, 0), deal_number=8)
        assert after(replace(game, points=(3, 5)), WON).score == (4, 5)
        assert after(replace(game, points=(4, 5)), WON).deal_number == 9


class TestTreikort:
    def ending(self, latest, pope=None, last=(5, 2, 2), **state):
        game = dealt("treikort", "QC/6C/6S", taken=(last[0] - 1, *last[1:]), **state)
        return after(replace(game, memo=replace(game.memo, latest=latest, pope=pope)), "QC 6C 6S")

    def taxing(self, hands):
        game = dealt("treikort", hands)
        return game.variant.open_deal(replace(game, memo=replace(game.memo, pope=1)))

    def test_every_trick_is_a_point(self):
        assert self.ending(()).points == (5, 2, 2)

    @pytest.mark.parametrize(
        ("latest", "reigning", "last", "pope"),
        [
            (((9, 0, 0),), None, (5, 2, 2), None),
            (((4, 3, 2), (4, 3, 2)), None, (5, 2, 2), 0),
            (((9, 0, 0), (4, 3, 2), (3, 3, 3)), 0, (5, 2, 2), None),
            (((5, 4, 0), (4, 5, 0)), 1, (5, 4, 0), 1),
            (((5, 4, 0), (4, 5, 0)), None, (5, 4, 0), 0),
            (((4, 4, 1), (4, 5, 0)), None, (5, 4, 0), None),
        ],
    )
    def test_thirteen_tricks_in_three_deals_make_a_pope(self, latest, reigning, last, pope):
        assert self.ending(latest, reigning, last).memo.pope == pope

    def test_the_pope_takes_a_seven_and_a_highest_card_and_returns_two(self):
        game = self.taxing("AC AS 7D/6C 6S/7C 7S KD")
        assert moves_of(game) == ["demand 2", "demand 0", "pass"]
        game = game.play("demand 2")
        assert moves_of(game) == ["give 7C", "give 7S"]
        game = game.play("give 7S")
        assert game.view(0).events[0].cards == ()
        assert moves_of(game) == ["give AC", "give AS"]
        game = after(game, "give AS, give 6C, give AS")
        assert game.hands == tuple(map(parse_cards, ("AC 7D AS", "6S 7S", "7C KD 6C")))
        assert (game.to_move, game.ask) == (0, None)

    def test_nothing_is_had_from_one_who_has_no_seven(self):
        game = after(self.taxing("AC 7D/6C 6S/KD 6H"), "demand 2, give AC, give 6C")
        assert game.hands == tuple(map(parse_cards, ("7D 6C", "6S AC", "KD 6H")))

    def test_a_tie_after_nine_deals_goes_to_the_pope_or_is_shared(self):
        state = {"points": (25, 28, 19), "deal_number": 9}
        assert self.ending(((1, 8, 0), (1, 8, 0)), 1, **state).winners == (1,)
        assert self.ending(((3, 3, 3), (3, 3, 3)), **state).winners == (0, 1)


class TestKnuffeln:
    def test_cards_are_turned_until_two_suits_show(self):
        game = at_deal("knuffeln", "AC/AS/AH/AD", "3H 6H 3S 3D 3C")
        assert (game.chosen, game.exposed) == (("H", "S"), parse_cards("3H 6H 3S"))

    def test_four_of_one_suit_are_dealt_again(self):
        games = [new_relative("knuffeln", seed) for seed in range(300)]
        assert any("one-suit" in noted(game) for game in games)
        assert all(sum(c.suit == game.chosen[0] for c in game.exposed[:4]) < 4 for game in games)

    def test_the_queen_and_then_the_king_buy_old_ones_from_the_bottom(self):
        game = at_deal("knuffeln", "QH/KH/QC/AD", "3D 3S 3C 8S 4C 9H 2H")
        assert moves_of(game) == ["trade QH+2H", "pass"]
        game = after(game, "trade QH+2H, trade KH+9H, trade QC+4C")
        assert game.hands[:3] == tuple(map(parse_cards, ("2H", "9H", "4C")))
        assert game.ask is None

    def test_a_chosen_ten_buys_a_turned_card_of_its_suit(self):
        game = at_deal("knuffeln", "AC/10S/10H/10D", "3H 6H 3S 3C")
        assert moves_of(game) == ["trade 10H+3H", "trade 10H+6H", "pass"]
        assert moves_of(game.play("pass")) == ["trade 10S+3S", "pass"]

    def test_a_turned_lead_is_hidden_and_running_pays_the_value_so_far(self):
        game = dealt("knuffeln", TWO_TRICKS, chosen="HS").play("turn 2H")
        assert [game.view(seat).face_down for seat in (0, 1)] == [parse_card("2H"), True]
        assert game.play("run").points == (1, -1)
        assert after(game, "look, QC, QS, QD, turn KC, run").points == (2, -2)

    @pytest.mark.parametrize(
        ("taken", "moves", "points"),
        [
            ((4, 1, 0, 0), "2H, QC, QS, QD", 1),
            ((4, 1, 0, 0), "turn 2H, look, QC, QS, QD", 2),
            ((4, 0, 0, 0), "2H, QC, QS, QD, stop", 10),
            ((4, 0, 0, 0), "turn 2H, look, QC, QS, QD, play-on, KC, 4C, KS, KD", -31),
        ],
    )
    def test_stakes(self, taken, moves, points):
        game = dealt("knuffeln", TWO_TRICKS, chosen="HS", taken=taken)
        assert after(game, moves).points == (points, -points)

    def test_a_march_wins_thirty_and_has_no_turning(self):
        game = dealt("knuffeln", "2H 4C/QC KC/QS KS/QD KD", chosen="HS", taken=(4, 0, 0, 0))
        game = after(game, f"{WON} play-on")
        assert moves_of(game) == ["4C"]
        assert after(game, "4C KC KS KD").points == (30, -30)


class TestStyrivolt:
    @pytest.mark.parametrize(
        ("stock", "exposed"),
        [
            ("AH 5H 3S KS 7C 7S", "5H 3S"),
            ("JH 7H 2H 9S 6S 7C", "7H 2H 6S"),
            ("QH 4H AS 7C 5H", "4H AS"),
        ],
    )
    def test_each_chosen_suit_exposes_from_the_cards_seen(self, stock, exposed):
        game = at_deal("styrivolt", "AC/AD/JC/JD", stock)
        assert (game.chosen, game.exposed) == (("H", "S"), parse_cards(exposed))

    def test_only_the_dealer_knows_the_cards_seen_in_the_stock_and_where_they_go(self):
        game = at_deal("styrivolt", "QC/AD/JC/JD", "AH 5H 3S KS 7C 2H")
        [look] = game.view(game.dealer).reminders
        assert look.cards == parse_cards("AH KS 7C")
        assert not any(game.view(seat).reminders for seat in range(3))
        game = game.play("take")
        assert [game.view(seat).known[0] for seat in (3, 1)] == [look.cards, ()]
        assert not game.view(game.dealer).reminders

    def test_one_who_has_bought_a_stikkar_must_keep_the_hand_that_is_taken(self):
        game = new_relative("styrivolt", 235)
        game = after(game, "6C, take, 2S, trade 5C+JC, JC, 2C, take")
        assert (game.view(game.to_move).question, moves_of(game)) == ("must-keep", ["keep"])
        with pytest.raises(IllegalMoveError):
            game.play("swap-back")

    def test_a_trader_is_traded_before_it_leads_and_a_lamb_does_not_lead(self):
        game = at_deal("styrivolt", "5H 4C/AD/JC/JD", "7H 3S 7C")
        assert moves_of(game) == ["4C", "trade 5H+7H"]
        assert game.play("trade 5H+7H").view(0).refusals == ((parse_card("7H"), "first-seven"),)

    def test_four_twos_are_four_birds_to_the_last(self):
        game = at_deal("styrivolt", "2C 2S 2H 2D/4C QC/8S QS/9H QD", "3H 3S 7C")
        game = after(game, "2C 4C 8S 9H 2D QC QS QD")
        assert (game.tricks, noted(game)) == ((2, 0), ["four-of-a-rank"])

    def test_a_hand_without_stikkar_takes_the_stock_after_the_traders_last_chance(self):
        game = at_deal("styrivolt", "QC/5H 4C/8S/9D", "7H 2H 3S 7C").play("take")
        assert (game.to_move, moves_of(game)) == (1, ["trade 5H+7H", "trade 5H+2H", "pass"])
        assert game.play("trade 5H+7H").hands[0] == parse_cards("7C 2H")
        assert moves_of(game.play("pass")) == ["pick 7H", "pick 2H"]

    @pytest.mark.parametrize(
        ("hand", "stock", "options"),
        [
            ("QC", "AH 3S 7C", ["keep", "swap-back", "keep-both"]),
            ("QC", "AH 3S 7C 5H", ["keep", "swap-back"]),
            ("5H", "AH 3S 7C", ["7C"]),
            ("QC", "AH 3S 7C 4C", ["4C", "7C"]),
        ],
    )
    def test_a_stock_without_stikkar_may_be_given_back(self, hand, stock, options):
        assert moves_of(at_deal("styrivolt", f"{hand}/2H/8S/9D", stock).play("take")) == options

    def test_another_hand_without_stikkar_may_take_the_discarded_one(self):
        game = after(at_deal("styrivolt", "QC/QD/8S/9D", "AH 3S 4C"), "take 4C take keep-both")
        assert game.hands[1] == parse_cards("QC QD")

    @pytest.mark.parametrize(
        ("taken", "points", "moves", "standing"),
        [
            ((4, 1, 0, 0), (0, 0), WON, (0, 2, 0, 3)),
            ((2, 0, 2, 0), (0, 0), f"{WON} stop", (0, 1, 0, 3)),
            ((2, 0, 2, 0), (0, 0), f"{WON} play-on {LOST}", (0, 2, 0, 3)),
            ((2, 0, 2, 0), (2, 1), f"{WON} stop", (1, 2, 0, 3)),
            ((4, 1, 0, 0), (2, 0), WON, (2, 3, 0, 3)),
            ((4, 0, 0, 0), (1, 2), f"{WON} stop", (2, 2, 0, 1)),
        ],
    )
    def test_strokes_and_crosses(self, taken, points, moves, standing):
        game = after(dealt("styrivolt", TWO_TRICKS, chosen="HS", taken=taken, points=points), moves)
        assert tuple(f.amount for side in game.view(0).standing for f in side) == standing

    @pytest.mark.parametrize(
        ("taken", "crosses", "after_nine"),
        [((8, 0, 0, 0), (0, 1), (3, 0)), ((7, 0, 1, 0), (0, 0), (2, 0))],
    )
    def test_nine_alone_earn_four_crosses_which_cancel_first(self, taken, crosses, after_nine):
        game = dealt("styrivolt", TWO_TRICKS, chosen="HS", taken=taken)
        game = replace(game, memo=replace(game.memo, playing_on=0, crosses=crosses))
        assert after(game, WON).memo.crosses == after_nine

    def test_twelve_deals_decide_on_crosses_and_then_strokes(self):
        game = dealt("styrivolt", TWO_TRICKS, chosen="HS", taken=(4, 1, 0, 0), deal_number=12)
        assert after(game, WON).winners == (0,)
        assert after(replace(game, points=(0, 1)), WON).deal_number == 13
        behind = replace(game, points=(1, 0), memo=replace(game.memo, crosses=(0, 1)))
        assert after(behind, WON).winners == (1,)
