"""What a tap does to the open draft."""

import re
from pathlib import Path

from pore.classroom.editing import drafts, history
from pore.classroom.editing.checks import is_sound
from pore.classroom.editing.piles import DESK_KEY
from pore.classroom.editing.plain import Data, as_yaml, steps_of, text_at, with_steps
from pore.classroom.editing.steps import blank_step, kinds_for, new_id
from pore.content.checking import default_id
from pore.content.lessons import Lesson
from pore.content.problems import Problem
from pore.screens.kit.actions import Action
from pore.screens.kit.effects import CLOSE, Effects, Goto, Notice, Save
from pore.screens.kit.start_links import present_link
from pore.training.attempts import Attempt

from ..live.opening import OpenClass, open_button, open_class
from ..plans.detours import detour_params
from . import actions as do
from .bench import Bench, bench_of
from .preview import exercise_of
from .step_edits import changed_part
from .wording import first_lack, told


def act(bench: Bench, action: Action) -> Effects:
    store, steps, index = bench.visit.store, list(bench.steps), bench.index
    if isinstance(action, do.PartAction) and action.part != bench.part_id:
        return ()
    match action:
        case do.EditAdd(kind, count) if kind in kinds_for(bench.draft.data) and count == len(steps):
            place = len(steps) if index is None else index + 1
            steps.insert(place, blank_step(kind))
            return [CLOSE, *_arranged(bench, steps, place)]
        case do.EditMove(_, to) if index is not None and 0 <= to < len(steps):
            steps.insert(to, steps.pop(index))
            return _arranged(bench, steps, to)
        case do.EditCopy() if index is not None:
            steps.insert(index + 1, steps[index] | {"id": new_id()})
            return _arranged(bench, steps, index + 1)
        case do.EditDelete() if index is not None:
            del steps[index]
            return _arranged(bench, steps, min(index, len(steps) - 1) if steps else None)
        case do.EditTravel(is_back):
            return _travel(bench, is_back=is_back)
        case do.EditUse(view):
            return _download(bench) if view == "download" else _use(bench, view)
        case do.EditBilingual(is_on):
            drafts.keep(store, bench.key, bench.draft.changed(is_bilingual=is_on))
        case do.EditMore(_, is_on):
            bench.set_desk(shows_more=is_on)
        case do.EditRetry():
            bench.set_desk(attempt=Attempt())
        case do.PartAction():
            return _change(bench, action)
        case _ if exercise := exercise_of(bench):
            bench.set_desk(attempt=exercise.after(action))
    return ()


def _arranged(bench: Bench, steps: list[Data], index: int | None) -> Effects:
    data = with_steps(bench.draft.data, steps)
    problems = history.edit(bench.visit.store, bench.key, bench.draft, data)
    return [*_refusal(bench, problems), Goto(bench.link(index), replace=bench.index is not None)]


def _change(bench: Bench, action: do.PartAction) -> Effects:
    data = part = changed_part(bench, action)
    if bench.index is not None:
        steps = [part if n == bench.index else each for n, each in enumerate(bench.steps)]
        data = with_steps(bench.draft.data, steps)
    field = ""
    if isinstance(action, do.EditText):
        field = f"{action.part}/{action.path}/{action.language}"
    elif part != bench.part:
        bench.set_desk(attempt=Attempt())
    problems = history.edit(bench.visit.store, bench.key, bench.draft, data, field)
    return [*_refusal(bench, problems), *[CLOSE] * isinstance(action, do.EditChoose)]


def _travel(bench: Bench, *, is_back: bool) -> Effects:
    """Opens the step that changed, so that nothing is undone out of sight."""
    history.travel(bench.visit.store, bench.key, bench.draft, is_back=is_back)
    bench.set_desk(size=0, gap=None, attempt=Attempt())
    after = bench_of(bench.visit) or bench
    before, steps = bench.steps, steps_of(after.draft.data)
    changed = (n for n, step in enumerate(steps) if before[n : n + 1] != [step])
    index = next(changed, len(steps) - 1 if steps and steps != before else None)
    was_moved = len(steps) == len(before) and bench.part in steps
    if was_moved and steps.index(bench.part) != bench.index:
        index = steps.index(bench.part)
    if index == bench.index or after.draft.packed == bench.draft.packed:
        return ()
    bench.visit.store.remove(DESK_KEY)
    return [Goto(bench.link(index), replace=True)]


def _refusal(bench: Bench, problems: tuple[Problem, ...]) -> list[Notice]:
    words = bench.visit.words
    return [Notice("tip", (words("edit.not-ready"), told(words, p.error))) for p in problems[:1]]


def _download(bench: Bench) -> Effects:
    words, data, name = bench.visit.words, bench.draft.data, bench.draft.file
    if "id" in data and re.fullmatch(r"my-[0-9a-f]{6}\.yaml", name):
        title = text_at(data, "title", words.language).lower().replace("/", " ")
        name = default_id(Path(f"{title}.yaml")) + ".yaml"
    caution = [] if is_sound(data) else [Notice("tip", (words("edit.saved-unfinished"),))]
    return [Save(name, as_yaml(data)), *caution]


def _use(bench: Bench, view: str) -> Effects:
    visit, data = bench.visit, bench.draft.data
    if not is_sound(data):
        index, said = first_lack(visit.words, data)
        return [Notice("tip", (said,)), Goto(bench.link(index), replace=True)]
    if problems := drafts.save(visit.store, bench.key, bench.draft, data):
        return _refusal(bench, problems)
    path = Path(drafts.drafts(visit.store)[bench.key].file)
    content = [each.content for each in visit.library.additions if each.path == path][-1]
    params = {"lesson" if isinstance(content, Lesson) else "theme": content.id}
    if view == "live":
        button = open_button(visit, {"view": "present", **params})
        return (
            open_class(visit, button.action)
            if button and isinstance(button.action, OpenClass)
            else ()
        )
    params |= detour_params(visit) or {"draft": bench.key}
    if view == "present":
        return [Goto(present_link(visit, **params))]
    return [Goto(visit.link("teach", view=view, **params))]
