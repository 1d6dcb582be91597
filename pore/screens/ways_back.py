"""A bar under any page leads back to a class, a task or a friends' table, or on with a plan."""

from urllib.parse import parse_qsl

from pore.classroom.tasks import TASKS, TaskRecord
from pore.rooms.live_class.remembered import ATTENDING_KEY, Attending

from .kit.actions import OpenDialog
from .kit.blocks import Button, Group, group
from .kit.departures import in_this_language, way_back
from .visit import Visit

FORWARD_KEYS = ("ArrowRight", "ArrowDown", "PageDown", " ")
BACK_KEYS = ("ArrowLeft", "ArrowUp", "PageUp")


def task_link(visit: Visit, run: TaskRecord) -> str:
    return visit.link("teach", **{"view": "task", **dict(parse_qsl(run.subject))})


def way_back_bar(visit: Visit) -> Group | None:
    """Leads back from a detour if there is one, or else to the class or task that is going on."""
    return _from_detour(visit) or _to_class(visit) or _to_task(visit)


def _bar(label: str, href: str) -> Group:
    return group("ways-back", Button(label, href=href, icon="back"))


def _from_detour(visit: Visit) -> Group | None:
    words, way = visit.words, way_back(visit)
    if way is None or visit.address.page == "teach":  # The teacher's tools have their own buttons.
        return None
    back = in_this_language(visit, way.href)
    if not way.onward:
        return _bar(words(way.label), back)
    keys = group(
        "keys-only",
        Button(words("back"), href=back, keys=BACK_KEYS),
        Button(words("ranking.button"), OpenDialog("ranking"), keys=("r", "R")),
    )
    onward = Button(words("plan.next"), href=in_this_language(visit, way.onward), keys=FORWARD_KEYS)
    return group("ways-back", keys, onward)


def _to_class(visit: Visit) -> Group | None:
    if (attending := visit.store.read(ATTENDING_KEY, Attending)) is None:
        return None
    href = visit.link("join", code=attending.code)
    if visit.address.page != "join":
        return _bar(visit.words("live.back"), href)
    if visit.param("code") in ("", attending.code):
        return None
    # At one of the class's tables the cards need all the room, so the button is in the header.
    return group("to-class", Button(visit.words("live.tool"), href=href, icon="back"))


def _to_task(visit: Visit) -> Group | None:
    page, run = visit.address.page, TASKS.latest(visit.store)
    # One who has finished may go on to learn, without being called back from every page.
    if run is None or (run.is_done and page not in ("rules", "teach")):
        return None
    if page == "teach" and visit.param("view"):
        return None
    label = visit.words("task.back-to-result" if run.is_done else "task.back")
    return _bar(label, task_link(visit, run))
