"""/teach?view=notes&plan=45: a plan's notes in a window of their own, which follows the slides."""

from pore.classroom.teachers_tab import NOTES_KEY, NOTES_SHOWN_KEY, PlanPlace
from pore.content.links import LinkError
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Text, group
from pore.screens.kit.effects import Effects
from pore.screens.kit.plan_links import StepInPlan, place_at
from pore.screens.visit import Page, Visit

from ..projector import broken_link


class ShowNotes(Action):
    plan: str
    step: int


def _draw(visit: Visit) -> Block:
    words = visit.words
    asked = place_at(visit, visit.param("plan"), visit.param("step") or "1")
    if asked is None:
        return broken_link(visit, LinkError("link.no-plan"))
    stored = visit.store.read(NOTES_KEY, PlanPlace)
    is_shown = NOTES_SHOWN_KEY in visit.store.entries
    if stored and is_shown and (place := place_at(visit, stored.plan, str(stored.step))):
        return _notes(place)
    # A new window may well open on the projector, so it begins with nothing to give away.
    show = Button(words("plan.window.show"), ShowNotes(asked.plan_id, asked.number), "", "primary")
    return group(
        "page finale",
        Text(words("plan.notes"), "title"),
        Text(words("plan.window.move"), "lead"),
        group("button-stack", show),
    )


def _notes(place: StepInPlan) -> Block:
    words, plan, number = place.visit.words, place.plan_id, place.number
    return group(
        "page",
        Text(place.title, "title"),
        Text(place.timing, "small"),
        place.notes(),
        Text(place.coming, "small"),
        group(
            "tags",
            Button(words("plan.previous"), ShowNotes(plan, number - 1), disabled=number == 1),
            Button(words("plan.next"), ShowNotes(plan, number + 1), disabled=not place.following),
        ),
    )


def _act(visit: Visit, action: Action) -> Effects:
    if isinstance(action, ShowNotes):
        for key in (NOTES_KEY, NOTES_SHOWN_KEY):
            visit.store.write(key, PlanPlace(plan=action.plan, step=action.step))
    return ()


PAGE = Page(_draw, _act)
