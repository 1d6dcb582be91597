"""Adding the lab's trick to the draft that was last worked on."""

from pore.classroom.editing import history
from pore.classroom.editing.checks import checked
from pore.classroom.editing.drafts import drafts
from pore.classroom.editing.plain import Data, steps_of, with_steps
from pore.classroom.editing.steps import step_of_trick
from pore.content.set_links import trick_entry
from pore.content.steps import WinnerStep
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Button
from pore.screens.visit import Visit

from ..editor.bench import adopt_old_set, draft_link
from ..editor.shelf import begin_untitled
from ..editor.wording import title_of


class Collect(Action):
    pass


def draft_buttons(visit: Visit, puzzle: WinnerStep | None) -> list[Button]:
    adopt_old_set(visit)
    words, latest = visit.words, next(iter(drafts(visit.store).items()), None)
    is_in = bool(latest and puzzle and _holds(latest[1].data, puzzle))
    add = Button(
        words("edit.lab.added" if is_in else "edit.lab.add"),
        Collect(),
        icon="right" if is_in else "new",
        disabled=is_in or puzzle is None,
    )
    if latest is None:
        return [add]
    key, draft = latest
    label = f"{title_of(words, draft.data)} ({len(steps_of(draft.data))})"
    return [add, Button(label, href=draft_link(visit, key), icon="notes")]


def collect(visit: Visit, puzzle: WinnerStep) -> None:
    key = next(iter(drafts(visit.store)), None) or begin_untitled(visit, "puzzles")
    draft = drafts(visit.store)[key]
    if not _holds(draft.data, puzzle):
        steps = [*steps_of(draft.data), step_of_trick(puzzle)]
        history.edit(visit.store, key, draft, with_steps(draft.data, steps))


def _holds(data: Data, puzzle: WinnerStep) -> bool:
    tricks = (trick_entry(step) for step in checked(data) if isinstance(step, WinnerStep))
    return trick_entry(puzzle) in tricks
