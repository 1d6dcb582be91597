import pytest

from pore.classroom.demonstration import demonstration
from pore.engine.notation import parse_card
from tests.tab import Tab

from .test_plans import press

DEAL = "./teach?view=present&demo=62&room=1"


def to_our_turn(tab):
    while not tab.actions("mark-move"):
        press(tab, "PageDown")
    return tab


def cards(tab, style):
    return [block["card"] for block in tab.blocks(style=style) if block["kind"] == "Face"]


def marked(tab):
    return tab.text("counting")


def test_the_room_sees_its_own_hand_and_no_other():
    tab, game = press(Tab(DEAL), "PageDown"), demonstration(62).after(0)
    shown = {block["card"] for block in tab.blocks() if block["kind"] == "Face"}
    assert shown == set(map(str, game.view(0).hand))


@pytest.mark.parametrize("presses", [0, 1, 2])
def test_one_key_marks_a_card_and_the_other_plays_it(presses):
    tab = to_our_turn(Tab(DEAL))
    hand, offered = cards(tab, "rooms-hand"), []
    for _ in range(presses):
        offered.append(marked(tab))
        press(tab, "PageUp")
    chosen = marked(tab)
    assert chosen not in offered
    press(tab, "PageDown").restart_server()
    [played] = set(hand) - set(cards(tab, "rooms-hand"))
    assert parse_card(played).symbol == chosen


def test_the_back_key_leads_past_the_last_move_and_on_to_the_title():
    tab = to_our_turn(press(to_our_turn(Tab(DEAL)), "PageDown"))
    for _ in range(40):
        press(tab, "PageUp")
    assert "You all play South" in tab.text()


def test_going_back_and_on_again_keeps_the_rooms_choice():
    tab = press(to_our_turn(Tab(DEAL)), "PageUp")
    chosen, after = marked(tab), press(tab, "PageDown").screen["body"]
    assert marked(press(tab, "PageUp")) == chosen
    assert press(tab, "PageDown").screen["body"] == after
