"""Which tap in the editor does what."""

from pore.classroom.editing import step_edits
from pore.classroom.editing.piles import Pile
from pore.classroom.editing.steps import kinds_for, with_choice
from pore.classroom.shelf.contents import addition_of
from pore.classroom.shelf.drafts import ContentDraft, set_bilingual
from pore.classroom.shelf.items import no_room
from pore.content.lessons import Lesson
from pore.screens.kit.actions import Action
from pore.screens.kit.departures import Depart, as_detour, depart, presenting, way_back
from pore.screens.kit.effects import CLOSE, Effects, Goto, Notice, Save
from pore.screens.visit import Visit
from pore.training.attempts import Attempt

from ..class_opening import OpenClass, open_button, open_class
from . import actions as do
from .editing import Editing
from .preview import exercise_of
from .wording import choices_for, first_lack, told


def act(editing: Editing, action: Action) -> Effects:
    """Raises a PoreError if it cannot be done."""
    match action:
        case do.EditAdd(kind, count):
            if kind in kinds_for(editing.draft.data) and count == len(editing.steps):
                return [CLOSE, *_opening(editing, editing.add_step(kind))]
        case do.EditUndo():
            return _opening(editing, editing.undo())
        case do.EditRedo():
            return _opening(editing, editing.redo())
        case do.EditUse("download"):
            return download(editing.visit, editing.draft)
        case do.EditUse(view):
            return _use(editing, view)
        case do.EditBilingual(is_on):
            set_bilingual(editing.store, editing.draft, is_on=is_on)
        case do.StepAction(part):
            if editing.index is not None and part == editing.part_id:
                return _act_on_step(editing, editing.index, action)
        case _ if exercise := exercise_of(editing):
            editing.set_desk(attempt=exercise.after(action))
    return ()


def _act_on_step(editing: Editing, index: int, action: do.StepAction) -> Effects:
    step, words = editing.part, editing.visit.words
    match action:
        case do.EditMove(_, to) if 0 <= to < len(editing.steps):
            return _opening(editing, editing.move_step(index, to))
        case do.EditCopy():
            return _opening(editing, editing.copy_step(index))
        case do.EditDelete():
            return _opening(editing, editing.delete_step(index))
        case do.EditMore(_, is_on):
            editing.set_desk(shows_more=is_on)
        case do.EditRetry():
            editing.set_desk(attempt=Attempt())
        case do.EditChoose(_, key, value) if value in choices_for(words, step, key):
            editing.change_part(with_choice(step, key, value))
            return [CLOSE]
        case do.EditSwitch(_, path, is_on):
            editing.change_part(step_edits.with_switch(step, path, is_on=is_on))
        case do.EditGroup(_, name):
            editing.change_part(step_edits.with_group_toggled(step, name))
        case do.EditFigure(_, key, side, value):
            editing.change_part(step_edits.with_figure(step, key, side, value))
        case do.EditOption(_, option):
            editing.change_part(step_edits.with_option_toggled(step, option))
        case do.EditDrop(_, key):
            editing.change_part(step_edits.without_key(step, key))
        case do.PileAction(_, path):
            if pile := next((each for each in editing.piles if each.path == path), None):
                _act_on_pile(editing, pile, action)
    return ()


def _act_on_pile(editing: Editing, pile: Pile, action: do.PileAction) -> None:
    editing.choose_pile(pile)
    match action:
        case do.EditCard(card=card) if card in (*pile.offered, *pile.cards):
            editing.tap_card(pile, card)
        case do.EditSize(size=size):
            editing.regroup(pile, size)
        case do.EditBark(index=index):
            editing.change_part(pile.barked(index))
        case do.EditPass(index=index) if pile.game and index >= 0:
            editing.change_part(pile.with_pass_toggled(index))
        case do.EditClear():
            editing.clear(pile)


def _opening(editing: Editing, index: int | None) -> Effects:
    if index == editing.index:
        return ()
    return [Goto(editing.link(index), replace=editing.index is not None)]


def download(visit: Visit, draft: ContentDraft) -> Effects:
    saving = Save(*draft.as_file(visit.words.language))
    caution = Notice("tip", (visit.words("edit.saved-unfinished"),))
    return [saving] if draft.is_ready else [saving, caution]


def _use(editing: Editing, view: str) -> Effects:
    visit, draft = editing.visit, editing.draft
    if not draft.is_ready:
        index, said = first_lack(visit.words, draft)
        return [Notice("tip", (said,)), Goto(editing.link(index), replace=True)]
    if (addition := addition_of(visit.library, draft.key, draft.item)) is None:
        return [Notice("tip", (visit.words("edit.not-ready"), told(visit.words, no_room())))]
    content = addition.content
    params = {"lesson" if isinstance(content, Lesson) else "theme": content.id}
    if view == "live":
        button = open_button(visit, {"view": "present", **params})
        return (
            open_class(visit, button.action)
            if button and isinstance(button.action, OpenClass)
            else ()
        )
    if way_back(visit) is None:
        params["draft"] = editing.draft.key
    if view == "present":
        return depart(visit, as_detour(visit, presenting(visit, **params)))
    return depart(visit, as_detour(visit, Depart(visit.link("teach", view=view, **params))))
