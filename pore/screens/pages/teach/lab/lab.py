"""/teach?view=lab: any trick, and its verdict. The trick lives in the address."""

from pore.classroom.lab import Draft
from pore.content.fields import HouseRules
from pore.content.problems import translated
from pore.engine.errors import NotationError, PoreError, RulesError
from pore.engine.ranking import PACK
from pore.language.words import Words
from pore.screens.kit.blocks import Action, Block
from pore.screens.kit.effects import Effects, Goto, Notice
from pore.screens.visit import Page, Visit

from ..plans.plan_links import plan_params
from . import lab_collection
from .lab_view import lab_page

_PACK = {str(card): card for card in PACK}


def _opened(visit: Visit) -> tuple[Draft, str]:
    """The draft, and what is wrong with the link if anything is."""
    try:
        return Draft.from_params(visit.address.params), ""
    except PoreError as error:
        return Draft(), f"{visit.words('lab.broken')} {_tell(visit.words, error)}".strip()


def _draw(visit: Visit) -> Block:
    return lab_page(visit, *_opened(visit))


def _act(visit: Visit, action: Action) -> Effects:
    draft = _opened(visit)[0]
    if action[0] == "collection":
        return lab_collection.act(visit, draft, action[1:])
    try:
        changed = _changed(draft, action)
    except PoreError as error:  # What was typed stays in its field, and the trick as it was.
        return [Notice("wrong", (_tell(visit.words, error),))]
    kept = plan_params(visit) | {"back": visit.param("back")}
    return [Goto(visit.link("teach", view="lab", **changed.params, **kept), replace=True)]


def _changed(draft: Draft, action: Action) -> Draft:
    current = draft.current
    match action:
        case ("type", text):
            return Draft.typed(text, draft.house)
        case ("pick", card) if card in _PACK:
            return draft.picked(_PACK[card])
        case ("choose", name) if spot := draft.spot_named(name):
            return draft.toggled(spot)
        case ("move", "-1" | "1" as by) if current:
            return draft.moved(current, int(by))
        case ("bark",) if current:
            return draft.barked(current.play)
        case ("remove",) if current:
            return draft.without(current)
        case ("clear",):
            return Draft(house=draft.house)
        case ("size", "1" | "2" | "3" as size):
            return draft.with_size(int(size))
        case ("hands", "2" | "3" | "4" as hands):
            return draft.with_hands(int(hands))
        case ("switch", name) if name in HouseRules.model_fields:
            return draft.switched(name)
    return draft


def _tell(words: Words, error: PoreError) -> str:
    """The engine's refusal of some notation, in the teacher's language."""
    if isinstance(error, RulesError):
        return words("lab.too-many")
    if not isinstance(error, NotationError):
        return ""
    told = translated(words, str(error))
    is_untranslated = words.language != "en" and told == str(error)
    return words("lab.notation") if is_untranslated else told


PAGE = Page(_draw, _act, {"collection": lab_collection.dialog})
