from statistics import fmean

from pore import parse_play
from pore.bots.outlook import deal_chances
from tests.bots.deals import mixed_plays
from tests.bots.positions import view_of


def test_deals_are_won_about_as_often_as_estimated():
    bands = [[], [], []]
    for view, play, won in mixed_plays(range(400)):
        chance = deal_chances(view)[play.cards]
        if chance in (0, 1):
            assert chance == won
        else:
            bands[int(chance * len(bands))].append(chance - won)
    for errors in bands:
        assert len(errors) > 300
        assert abs(fmean(errors)) < 0.08


def test_what_the_rules_settle_is_certain():
    chances = deal_chances(view_of("9C 5D 8H", "AH", table="two", tricks=(4, 4)))
    assert [chances[parse_play(play).cards] for play in ("9C", "5D")] == [1, 0]
