"""What can be done in the lab. The tools act on the chosen card, or else on the last one."""

from typing import Literal

from pore.engine.cards import Suit
from pore.screens.kit.actions import Action, AnyCard

Hands = Literal[2, 3, 4]
Size = Literal[1, 2, 3]
SuitPlace = Literal[0, 1]


class LabType(Action):
    text: str = ""


class LabPick(Action):
    card: AnyCard


class LabChoose(Action):
    spot: str


class LabMove(Action):
    by: Literal[-1, 1]


class LabBark(Action):
    pass


class LabRemove(Action):
    pass


class LabClear(Action):
    pass


class LabSize(Action):
    size: Size


class LabHands(Action):
    hands: Hands


class LabSwitch(Action):
    house_rule: str


class LabSuit(Action):
    place: SuitPlace
    suit: Suit


class LabDone(Action):
    """Puts the pack away, so that every game's verdict has room."""
