from pore import Rules
from pore.language.words import words_in
from pore.play.moments import Viewpoint
from pore.screens.kit.names import seat_did, seat_name, side_did, side_name

EN, FI = words_in("en"), words_in("fi")
NAMES = ("Aino", "Ben", "Cai", "")


def called(table, viewpoint):
    rules = Rules(table)
    seats = [seat_name(EN, rules, seat, viewpoint) for seat in range(rules.seats)]
    return seats, [side_name(EN, rules, side, viewpoint) for side in range(rules.sides)]


def test_others_go_by_their_names_and_you_stay_you():
    assert called("three", Viewpoint(you=1, names=NAMES)) == (["Aino", "You", "Cai"],) * 2
    seats, sides = called("four", Viewpoint(names=NAMES))
    assert (seats, sides) == (["You", "Ben", "Cai", "East"], ["Your team", "Opponents"])


def test_a_watcher_sees_every_name_and_teams_by_their_members():
    seats, sides = called("four", Viewpoint(seats=(), names=NAMES))
    assert (seats, sides) == (["Aino", "Ben", "Cai", "East"], ["Aino–Cai", "West–East"])


def test_one_players_two_hands_are_numbered():
    seats, sides = called("two-double", Viewpoint(names=("Aino", "Ben") * 2))
    assert (seats, sides) == (["1st hand", "Ben 1", "2nd hand", "Ben 2"], ["You", "Ben"])


def test_a_name_stays_text_in_a_sentence():
    viewpoint, rules = Viewpoint(names=("", "**K♥{name}")), Rules("two")
    told = seat_did(FI, rules, 1, "news.trick", viewpoint)
    assert told.replace("\u2060", "") == "**K♥{name} voitti tikin"
    assert "**" not in told + side_did(FI, rules, 1, "news.forest", viewpoint)
    assert "K♥" not in told
