"""On any page: the way back to a class, a task or a friends' table, or on with a lesson plan."""

from urllib.parse import parse_qsl

from pore.classroom.tasks import TASKS, TaskRecord
from pore.classroom.teachers_tab import OUTING_KEY, Outing
from pore.play.shared_game import WAY_BACK_KEY, FriendsTable
from pore.rooms.live_class.remembered import ATTENDING_KEY, Attending

from .kit.actions import OpenDialog
from .kit.blocks import Button, Group, group
from .visit import Visit

FORWARD_KEYS = ("ArrowRight", "ArrowDown", "PageDown", " ")
BACK_KEYS = ("ArrowLeft", "ArrowUp", "PageUp")


def task_link(visit: Visit, run: TaskRecord) -> str:
    return visit.link("teach", **{"view": "task", **dict(parse_qsl(run.subject))})


def ways_back(visit: Visit) -> Group | None:
    words, page = visit.words, visit.address.page
    if (outing := visit.store.read(OUTING_KEY, Outing)) and outing.page == page:
        back, onward = (visit.link("teach", **way) for way in (outing.back, outing.onward))
        keys = group(
            "keys-only",
            Button(words("back"), href=back, keys=BACK_KEYS),
            Button(words("ranking.button"), OpenDialog("ranking"), keys=("r", "R")),
        )
        return group("ways-back", keys, Button(words("plan.next"), href=onward, keys=FORWARD_KEYS))
    if page == "table" and (friends := visit.store.read(WAY_BACK_KEY, FriendsTable)):
        link = visit.link("join", code=friends.code)
        return group("ways-back", Button(words("friends.back"), href=link, icon="back"))
    attending = visit.store.read(ATTENDING_KEY, Attending)
    if attending and (page != "join" or visit.param("code") not in ("", attending.code)):
        href = visit.link("join", code=attending.code)
        if page == "join":  # At a table, where a floating button would hide the cards.
            return group("to-class", Button(words("live.tool"), href=href, icon="back"))
        return group("ways-back", Button(words("live.back"), href=href, icon="back"))
    run = TASKS.latest(visit.store)
    # One who has finished may go on to learn, without being called back from every page.
    if run is None or (run.is_done and page not in ("rules", "teach")):
        return None
    if page == "teach" and visit.param("view"):
        return None
    label = words("task.back-to-result" if run.is_done else "task.back")
    return group("ways-back", Button(label, href=task_link(visit, run), icon="back"))
