"""What a control does to the open step, or to the draft's heading."""

import re

from pore.classroom.editing.piles import Pile, without_row
from pore.classroom.editing.plain import Data, list_at, put, with_text
from pore.classroom.editing.steps import reset, with_choice
from pore.content.fields import MAX_TEXT, HouseRules
from pore.content.loose_spelling import folded
from pore.content.steps.sort import GROUPS
from pore.engine.errors import PoreError
from pore.engine.plays import Play

from . import actions as do
from .bench import Bench
from .wording import choices_for

SWITCHES = {name: rule.default for name, rule in HouseRules.model_fields.items()} | {"badges": True}
MOST_FIGURE = 12
_TEXTS = re.compile(
    r"title|summary|note|(moves\.\d{1,3}\.)?text|show\.[0-3]\.label|options\.[0-3]\.(text|why)"
)
_PART_SWITCHES = re.compile(r"show\.[0-3]\.ranked|options\.[0-3]\.right")


def changed_part(bench: Bench, action: do.PartAction) -> Data:
    """Raises a PoreError if it cannot be done."""
    part = bench.part
    if isinstance(action, do.EditText) and _TEXTS.fullmatch(action.path):
        return with_text(part, action.path, action.language, action.text[:MAX_TEXT])
    if bench.index is None:
        return part
    match action:
        case do.EditChoose(_, key, value) if value in choices_for(bench.visit.words, part, key):
            return with_choice(part, key, value)
        case do.EditSwitch(_, path, is_on) if path in SWITCHES or _PART_SWITCHES.fullmatch(path):
            word = None if is_on == SWITCHES.get(path, False) else str(is_on).lower()
            return dict((reset if path in HouseRules.model_fields else put)(part, path, word))
        case do.EditGroup(_, name) if name in GROUPS:
            groups = [folded(str(each)) for each in list_at(part, "into")]
            kept = [each for each in groups if each != name]
            return reset(part, "into", kept if name in groups else [*groups, name])
        case do.EditFigure(_, key, side, value) if 0 <= value <= MOST_FIGURE:
            return reset(part, key, put(list_at(part, key), str(side), str(value)))
        case do.EditOption(_, index):
            is_there = index < len(list_at(part, "options"))
            return dict(put(part, f"options.{index}", None if is_there else {}))
        case do.EditDrop(_, key) if key not in ("id", "kind"):
            return {name: value for name, value in part.items() if name != key}
        case do.PileAction(_, path):
            pile = next((each for each in bench.piles if each.path == path), None)
            return _changed_pile(bench, pile, action) if pile else part
    return part


def _changed_pile(bench: Bench, pile: Pile, action: do.PileAction) -> Data:
    if pile.path != bench.open_pile:
        bench.set_desk(gap=None)
    bench.set_desk(pile=pile.path)
    match action:
        case do.EditCard(card=card) if card in (*pile.offered, *pile.cards):
            step, desk = pile.tapped(card, bench.desk)
            if card not in Pile(step, pile.path, pile.most).cards + pile.cards:
                raise PoreError("pile-full")
            bench.set_desk(gap=desk.gap, size=desk.size)
            return step
        case do.EditSize(size=size):
            bench.set_desk(size=size, gap=None)
            return pile.regrouped(size)
        case do.EditBark(index=index):
            return pile.barked(index)
        case do.EditPass(index=index) if pile.game and index >= 0:
            plays = list(pile.plays)
            plays[index : index + 1] = [] if index < len(plays) else [Play(())]
            return pile.holding(plays)
        case do.EditClear() if pile.name == "show":
            return without_row(bench.part, pile.path.removesuffix(".cards"))
        case do.EditClear():
            bench.set_desk(gap=None)
            return pile.holding([])
    return bench.part
