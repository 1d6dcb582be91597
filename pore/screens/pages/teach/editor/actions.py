"""What can be done to an open draft."""

from typing import Literal

from pore.language.words import Language
from pore.screens.kit.actions import Action, AnyCard


class EditAdd(Action):
    kind: str
    count: int  # of the steps before, so that a repeated tap adds nothing


class EditUndo(Action):
    pass


class EditRedo(Action):
    pass


class EditUse(Action):
    view: Literal["present", "share", "live", "print", "download"]


class EditBilingual(Action):
    is_on: bool


class EditText(Action):
    part: str  # a step's id, or "" for the draft's heading
    path: str
    language: Language
    draft: str
    text: str = ""
    is_from_other_tab: bool = False


class StepAction(Action):
    part: str  # the id of the step that it was offered for


class EditMove(StepAction):
    to: int


class EditCopy(StepAction):
    pass


class EditDelete(StepAction):
    pass


class EditMore(StepAction):
    is_on: bool


class EditRetry(StepAction):
    pass


class EditChoose(StepAction):
    key: str
    value: str


class EditSwitch(StepAction):
    path: str
    is_on: bool


class EditGroup(StepAction):
    name: str


class EditFigure(StepAction):
    key: Literal["tricks", "counters"]
    side: Literal[0, 1, 2]
    value: int


class EditOption(StepAction):
    index: Literal[0, 1, 2, 3]  # One that is there is removed, and the next one is added.


class EditDrop(StepAction):
    key: str


class PileAction(StepAction):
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
