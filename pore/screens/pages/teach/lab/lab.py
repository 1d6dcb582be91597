"""/teach?view=lab: any trick, and its verdict. The trick lives in the address."""

from pore.classroom.lab import Draft
from pore.classroom.shelf.open_draft import add_trick
from pore.content.fields import HouseRules
from pore.engine.errors import PoreError
from pore.engine.ranking import PACK
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block
from pore.screens.kit.effects import Effects, Goto, Notice
from pore.screens.kit.plan_links import plan_params, tour_params
from pore.screens.visit import Page, Visit

from . import lab_actions as do
from .lab_draft import Collect
from .lab_view import lab_page


def _opened(visit: Visit) -> tuple[Draft, str]:
    """The draft, and what is wrong with the link if anything is."""
    try:
        return Draft.from_params(visit.address.params), ""
    except PoreError as error:
        return Draft(), f"{visit.words('lab.broken')} {error.tell(visit.words)}"


def _draw(visit: Visit) -> Block:
    return lab_page(visit, *_opened(visit))


def _act(visit: Visit, action: Action) -> Effects:
    draft = _opened(visit)[0]
    try:
        if isinstance(action, Collect) and draft.puzzle:
            add_trick(visit.store, draft.puzzle, visit.words)
            return ()
        changed = _changed(draft, action)
    except PoreError as error:  # What was typed stays in its field, and the trick as it was.
        return [Notice("wrong", (error.tell(visit.words),))]
    kept = plan_params(visit) | tour_params(visit) | {"back": visit.param("back")}
    return [Goto(visit.link("teach", view="lab", **changed.params, **kept), replace=True)]


def _changed(draft: Draft, action: Action) -> Draft:
    current = draft.current
    match action:
        case do.LabType(text):
            return Draft.typed(text, draft.house)
        case do.LabPick(card) if card in PACK:
            return draft.picked(card)
        case do.LabChoose(name) if spot := draft.spot_named(name):
            return draft.toggled(spot)
        case do.LabMove(by) if current:
            return draft.moved(current, by)
        case do.LabBark() if current:
            return draft.barked(current.play)
        case do.LabRemove() if current:
            return draft.without(current)
        case do.LabClear():
            return Draft(house=draft.house)
        case do.LabSize(size):
            return draft.with_size(size)
        case do.LabHands(hands):
            return draft.with_hands(hands)
        case do.LabSwitch(name) if name in HouseRules.model_fields:
            return draft.switched(name)
    return draft


PAGE = Page(_draw, _act)
