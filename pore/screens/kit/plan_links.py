"""A page as a step of a lesson plan: ?plan=45&part=3 gives it notes, and a way on and back."""

from dataclasses import dataclass, replace
from urllib.parse import urljoin

from pore.classroom.teachers_tab import NOTES_KEY, PLAN_KEY, PLAN_SHOWN_KEY, PlanPlace
from pore.content.plans import Plan, PlanStep, plans
from pore.screens.kit.blocks import Button, Group, Text, group
from pore.screens.visit import Dialog, Visit

END = "end"  # This stop comes after a plan's last step.


@dataclass(frozen=True)
class StepInPlan:
    visit: Visit
    plan_id: str
    number: int  # Steps count from 1.

    @property
    def plan(self) -> Plan:
        return plans()[self.plan_id]

    @property
    def step(self) -> PlanStep:
        return self.plan.steps[self.number - 1]

    @property
    def title(self) -> str:
        return self.visit.say(self.step.title)

    @property
    def at_stop(self) -> int:
        """Gives the number of the tour's current stop, or 0 if this is no tour."""
        stop = self.visit.param("stop")
        return int(stop) if stop in map(str, range(1, len(self.step.links) + 1)) else 0

    @property
    def shown_title(self) -> str:
        """On a tour, the stop gives the title."""
        stop = self.at_stop
        return self.visit.say(self.step.links[stop - 1].label) if stop else self.title

    @property
    def params(self) -> dict[str, str]:
        return {"plan": self.plan_id, "part": str(self.number)}

    @property
    def address(self) -> dict[str, str]:
        return {"view": "plan"} | self.step.params | self.params

    @property
    def link(self) -> str:
        return self.visit.link("teach", **self.address)

    @property
    def plan_link(self) -> str:
        return f"{self.visit.link('teach', view='plan', plan=self.plan_id)}#part-{self.number}"

    @property
    def minutes(self) -> str:
        start, end = self.plan.starts[self.number - 1 : self.number + 1]
        return f"{start}–{end}"

    @property
    def timing(self) -> str:
        total = len(self.plan.steps)
        return self.visit.words("plan.timing", count=self.number, total=total, span=self.minutes)

    @property
    def following(self) -> "StepInPlan | None":
        return replace(self, number=self.number + 1) if self.number < len(self.plan.steps) else None

    @property
    def coming(self) -> str:
        words, following = self.visit.words, self.following
        return words("plan.coming", title=following.title) if following else words("plan.over")

    @property
    def onward(self) -> Button:
        if following := self.following:
            return Button(self.visit.words("plan.next"), href=following.link)
        ending = self.visit.link("teach", view="plan", **self.params, stop=END)
        return Button(self.visit.words("present.next"), href=ending)

    @property
    def backward(self) -> Button:
        """It stops at the first step, so that a clicker never leaves the slides."""
        label = self.visit.words("plan.previous")
        if self.number == 1:
            return Button(label, disabled=True)
        return Button(label, href=replace(self, number=self.number - 1).link)

    def stop(self, number: int) -> Button:
        """Links to a stop of the step's tour, counted from 1.

        A step with no slide of its own is a tour of its links.
        """
        if number < 0:
            return self.backward
        if number > len(self.step.links):
            return self.onward
        href = self.link
        if number:
            to = self.step.links[number - 1]
            href = self.visit.link("teach", **to.params, **self.params, stop=str(number))
        return Button(self.visit.words("present.next"), href=href)

    @property
    def link_buttons(self) -> list[Button]:
        links = enumerate(self.step.links, 1)
        return [replace(self.stop(n), label=self.visit.say(to.label)) for n, to in links]

    @property
    def notes_button(self) -> Button:
        """Its link is absolute, and so opens in another window."""
        link = self.visit.link("teach", view="notes", plan=self.plan_id, step=str(self.number))
        href = urljoin(self.visit.base_url, link)
        return Button(self.visit.words("plan.window.open"), href=href, icon="notes")

    def notes(self) -> Group:
        words, step = self.visit.words, self.step
        rows = (
            group(f"plan-note {name}", Text(words(f"plan.{name}"), "label"), Text(self._fill(text)))
            for name in ("say", "do", "watch")
            if (text := self.visit.say(getattr(step, name)))
        )
        return group("plan-notes", rows)

    def _fill(self, text: str) -> str:
        """The ranking in a note comes from the engine."""
        for name in ("ranks", "suits"):
            text = text.replace(f"{{{name}}}", self.visit.words.phrase(f"plan.{name}"))
        return text


def place_at(visit: Visit, plan_id: str, part: str) -> StepInPlan | None:
    plan = plans().get(plan_id) if plan_id else None
    numbers = map(str, range(1, len(plan.steps) + 1)) if plan else ()
    return StepInPlan(visit, plan_id, int(part)) if part in numbers else None


def place_in_plan(visit: Visit) -> StepInPlan | None:
    return place_at(visit, visit.param("plan"), visit.param("part"))


def plan_params(visit: Visit) -> dict[str, str]:
    return place.params if (place := place_in_plan(visit)) else {}


def remember_place(visit: Visit) -> None:
    """Stores the place in the plan, so that /teach can lead back to it from any other page."""
    place = place_in_plan(visit)
    if place and PLAN_SHOWN_KEY in visit.store.entries:  # A freshly loaded page still has it.
        visit.store.remove(PLAN_SHOWN_KEY)
    if place is None or place == last_place(visit):
        return
    here = PlanPlace(plan=place.plan_id, step=place.number)
    visit.store.write(PLAN_KEY, here)
    if NOTES_KEY in visit.store.entries:  # The notes have been opened in their own window.
        visit.store.write(NOTES_KEY, here)


def last_place(visit: Visit) -> StepInPlan | None:
    stored = visit.store.read(PLAN_KEY, PlanPlace)
    return place_at(visit, stored.plan, str(stored.step)) if stored else None


def preparation_buttons(visit: Visit, plan_id: str) -> list[Button]:
    return [
        Button(visit.say(to.label), href=visit.link("teach", **to.params, plan=plan_id))
        for to in plans()[plan_id].links
    ]


def way_out(visit: Visit) -> str:
    """Links to the plan or the draft that led here, or else to /teach."""
    if place := place_in_plan(visit):
        return place.plan_link
    if (plan_id := visit.param("plan")) in plans():
        return visit.link("teach", view="plan", plan=plan_id)
    if draft := visit.param("draft"):
        return visit.link("teach", view="edit", draft=draft)
    return visit.link("teach")


def notes_dialog(visit: Visit) -> Dialog:
    """The class sees this dialog, so it only leads to the notes."""
    if (place := place_in_plan(visit)) is None:
        return Dialog(visit.words("plan.notes"), group("plan-notes"))
    ways = group(
        "tags",
        place.link_buttons,
        Button(visit.words("plan.back"), href=place.plan_link),
        replace(place.onward, style="primary") if place.following else None,
    )
    elsewhere = Text(visit.words("plan.window.why")), group("tags", place.notes_button)
    return Dialog.of(place.title, Text(place.timing, "small"), *elsewhere, ways)
