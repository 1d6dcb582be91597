"""/teach?view=plan&plan=45: a lesson plan. With &part=N, a step that only points elsewhere."""

from dataclasses import replace

from pore.classroom.teachers_tab import PLAN_SHOWN_KEY
from pore.content.links import LinkError
from pore.content.plans import plans
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Group, Text, group
from pore.screens.kit.departures import Depart
from pore.screens.kit.effects import Effects
from pore.screens.kit.plan_links import (
    END,
    StepInPlan,
    last_place,
    place_in_plan,
    preparation_buttons,
)
from pore.screens.kit.tiles import hero_text
from pore.screens.visit import Visit
from pore.storage.store import Flag

from ..class_opening import open_button
from ..projector import broken_link, projector, title_card
from ..slide_tools import Phones, sharing_tools


class ShowPlanNotes(Action):
    is_shown: bool


def draw(visit: Visit, phones: Phones) -> Block:
    words, plan_id = visit.words, visit.param("plan")
    if place := place_in_plan(visit):
        return _ending(place) if visit.param("stop") == END else _signpost(place, phones)
    if (plan := plans().get(plan_id)) is None:
        return broken_link(visit, LinkError("link.no-plan"))
    places = [StepInPlan(visit, plan_id, number) for number in range(1, len(plan.steps) + 1)]
    start = Depart(places[0].link, "afresh")
    # This page may be on the projector, so its notes are covered at every arrival, except on paper.
    is_shown = PLAN_SHOWN_KEY in visit.store.entries
    label = words("plan.hide-notes" if is_shown else "plan.window.show")
    cover = Button(label, ShowPlanNotes(not is_shown), icon="notes")
    return group(
        "page plan",
        group(
            "page-head",
            hero_text(visit.say(plan.title), visit.say(plan.summary)),
            group(
                "button-row",
                start.button(words("plan.start"), style="primary", icon="teach"),
                open_button(visit, places[0].address),
            ),
        ),
        group(
            "plan-prepare",
            Text(words("plan.prepare"), "heading"),
            (Text(visit.say(text), icon="right") for text in plan.prepare),
            Text(words("plan.how"), icon="right"),
            group("tags", cover, places[0].notes_button, preparation_buttons(visit, plan_id)),
        ),
        group("plan-steps" if is_shown else "plan-steps plan-covered", map(_step, places)),
    )


def _step(place: StepInPlan) -> Group:
    words, is_current = place.visit.words, place == last_place(place.visit)
    return group(
        "plan-step",
        group(
            "plan-step-head",
            Text(words("plan.minutes", span=place.minutes), "plan-time", icon="timer"),
            Text(f"{place.number}. {place.title}", "heading"),
            group(
                "tags",
                Depart(place.link, "rewound").button(words("plan.open"), style="primary"),
                Button(words("plan.resume"), href=place.link) if is_current else None,
                place.link_buttons,
            ),
        ),
        place.notes(),
        anchor=f"part-{place.number}",
    )


def _signpost(place: StepInPlan, phones: Phones) -> Group:
    visit = place.visit
    here = Button(visit.words("plan.open"), href=place.link) if place.step.params else None
    body = title_card(
        visit,
        place.title,
        group("tags", here, place.link_buttons),
        Text(place.timing, "interlude-hint", icon="timer"),
    )
    back = replace(place.backward, label=visit.words("back"))
    forward = place.onward if place.step.params else place.stop(1)
    return projector(
        visit,
        "interlude",
        body,
        head=phones.bar,
        tools=sharing_tools(visit, None, phones.lobby),
        back=back,
        forward=forward,
        warning=phones.cut_off,
    )


def _ending(place: StepInPlan) -> Group:
    """Draws a closing card, so that one press too many does not leave the slides."""
    visit, words = place.visit, place.visit.words
    notes = Button(words("plan.back"), href=place.plan_link, icon="notes")
    title = visit.say(place.plan.title)
    body = title_card(visit, title, Text(place.coming, "lead"), group("tags", notes))
    back = Button(words("back"), href=place.stop(len(place.step.links)).href)
    forward = Button(words("present.next"), disabled=True)
    return projector(visit, "interlude", body, head=None, back=back, forward=forward)


def act(visit: Visit, action: Action) -> Effects:
    match action:
        case ShowPlanNotes(is_shown=True):
            visit.store.write(PLAN_SHOWN_KEY, Flag())
        case ShowPlanNotes():
            visit.store.remove(PLAN_SHOWN_KEY)
    return ()
