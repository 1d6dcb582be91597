"""What can be done to an open draft."""

from typing import Literal

from pore.language.words import Language
from pore.screens.kit.actions import Action, AnyCard


class EditAdd(Action):
    kind: str
    count: int  # of the steps before, so that a repeated tap adds nothing


class EditTravel(Action):
    is_back: bool


class EditUse(Action):
    view: Literal["present", "share", "live", "print", "download"]


class EditBilingual(Action):
    is_on: bool


class PartAction(Action):
    part: str  # the id of the step that it was offered for, or "" for the draft's heading


class EditMove(PartAction):
    to: int


class EditCopy(PartAction):
    pass


class EditDelete(PartAction):
    pass


class EditMore(PartAction):
    is_on: bool


class EditRetry(PartAction):
    pass


class EditText(PartAction):
    path: str
    language: Language
    text: str = ""


class EditChoose(PartAction):
    key: str
    value: str


class EditSwitch(PartAction):
    path: str
    is_on: bool


class EditGroup(PartAction):
    name: str


class EditFigure(PartAction):
    key: Literal["tricks", "counters"]
    side: Literal[0, 1, 2]
    value: int


class EditOption(PartAction):
    index: Literal[0, 1, 2, 3]  # One that is there is removed, and the next one is added.


class EditDrop(PartAction):
    key: str


class PileAction(PartAction):
    pile: str


class EditPile(PileAction):
    pass


class EditCard(PileAction):
    card: AnyCard


class EditSize(PileAction):
    size: Literal[1, 2, 3]


class EditBark(PileAction):
    index: int


class EditPass(PileAction):
    index: int  # One that is there is removed, and otherwise one is added.


class EditClear(PileAction):
    pass
