from random import Random

import pytest

from pore.classroom.demonstration import demonstration
from pore.engine.notation import parse_card
from pore.family.variants import VARIANTS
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


@pytest.mark.parametrize("game", VARIANTS)
def test_a_room_gets_to_the_end_of_any_relative_whatever_it_chooses(game):
    tab, chance, turns = Tab(f"./teach?view=present&demo=3&relative={game}&room=1"), Random(1), 0
    for _ in range(200):
        if offered := tab.actions("mark-move"):
            tab.send(*chance.choice(offered))
            turns += 1
        if "All done!" in press(tab, "PageDown").text():
            break
    assert "All done!" in tab.text()
    assert turns
