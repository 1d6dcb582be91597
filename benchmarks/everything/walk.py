"""A walk through the app, whose taps by turns go on and try the kind that has been tried least."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random

from pore.content.library import shipped_library
from pore.family.variants import VARIANTS
from pore.paths import TOP
from pore.screens.address import Address
from pore.screens.frame import SwitchGuest
from pore.screens.kit.phone_access import SwitchPhones
from pore.screens.pages.progress.export_import import ResetAll
from pore.screens.pages.teach.live.desk import DeleteClass
from pore.training.diagnosis.misconceptions import BELIEFS

from .coverage import NEVER_SENT
from .user import Block, User, kind_of_link
from .world import World

# A start is an address, and then any actions that lead further in.
STARTS = {
    "player": ("", "table", "table", "table", "table?view=pass", "table?relative={relative}"),
    "learner": (
        *("", "learn", "learn?lesson={lesson}", "learn?mode=test", "rules", "rules?q=seven"),
        *("puzzles", "puzzles?mode=menu", "puzzles?mode=daily", "puzzles?theme={theme}"),
        *("puzzles?mode=checkup", "puzzles?mode=sprint", "table", "table?review=1"),
        *("table?review=1&view=steps", "table?view=position", "progress", "cards", "family"),
        *("family?game={relative}", "family?view=rankings", "family?view=compare"),
        *("puzzles?mode=mistakes", "puzzles?mode=finding&belief={belief}", "cards?view=script"),
    ),
    "teacher": (
        *("teach", "teach?view=pick", "teach?view=plan&plan=45", "teach?view=lab"),
        *("teach?view=present&lesson={lesson}", "teach?view=present&demo={seed}&room=1"),
        *("teach?view=family&slide=map", "teach?view=share&theme={theme}", "teach?view=print"),
        *("teach?view=task&theme={theme}", "teach?view=edit", "teach?view=edit edit-file"),
        *("teach?view=edit edit-file edit-add", "teach?view=notes&plan=history", "progress"),
        *("teach?view=own", "teach?view=family&slide=timeline"),
        *("teach?view=family&slide=rankings", "teach?view=family&slide=compare"),
        "teach?view=what-if&set=7H-JC-9C~7H-JC-KC",
    ),
}
STARTS_WITH_ROOMS = {
    "learner": ("table new-game invite-friends", "table new-game invite-friends begin-game"),
    "teacher": ("join?code={code}&view=grid", "join?code={code}", "join?code={code}"),
    "leader": (
        "teach?view=present&theme={theme}",
        "teach?view=class",
        "teach?view=share&theme={theme}",
    ),
    "pupil": ("join?code={code}", "", "join"),
}
# Only errands tap these. The first opens ports, and the others end what is being measured.
_FOR_ERRANDS = {each.NAME for each in (SwitchPhones, DeleteClass, ResetAll, SwitchGuest)}
_TAPS_FROM_A_START = 24
_GOING_ON = ("answer", "play", "vote", "move-on", "next-step", "present")
_TYPED = ("7H KC 9S", "seven", "12")
_LESSON_FILE = TOP / "pore/content/templates/my-lesson.yaml"


def walk(world: World) -> None:
    for person, start in _starts(world):
        href, *way_in = f"./{start}".split()
        user = world.user(person, href)
        for number in range(_TAPS_FROM_A_START):
            wanted = way_in[number : number + 1] or (_GOING_ON if number % 2 else ())
            _tap_the_least_tried(world, user, tuple(wanted))
            if user.tab.address.page not in (Address.read(href).page, "join"):
                user.visit(href)
        world.close_tabs()


def _starts(world: World) -> list[tuple[str, str]]:
    library, chance = shipped_library(), world.chance
    tables = (STARTS, STARTS_WITH_ROOMS) if world.host.is_server else (STARTS,)
    inputs = {
        "lesson": chance.choice(library.all_lessons).id,
        "theme": chance.choice(library.puzzle_sets).id,
        "relative": chance.choice(list(VARIANTS)),
        "belief": chance.choice(list(BELIEFS)),
        "seed": chance.randrange(10_000),
        "code": world.people.class_code,
    }
    return [
        (person, start.format(**inputs))
        for table in tables
        for person, starts in table.items()
        for start in starts
    ]


def _tap_the_least_tried(world: World, user: User, wanted: tuple[str, ...]) -> None:
    times, chance = world.results.times, world.chance
    taps = taps_on_offer(user, chance)
    kinds = [kind for kind in taps if kind.split()[1] in wanted] or list(taps)
    kind = min(kinds, key=lambda kind: (len(times.get(kind, ())), chance.random()))
    if kind.endswith(": play"):
        user.tab.session.line.think()
    chance.choice(taps[kind])()


def taps_on_offer(user: User, chance: Random) -> dict[str, list[Callable[[], object]]]:
    """Gives the taps by their kinds. The header's links are left to the starts."""
    taps: dict[str, list[Callable[[], object]]] = defaultdict(list)
    header = user.tab.blocks("header")
    for block in user.live_blocks():
        if action := block.get("action"):
            if action[0] not in _FOR_ERRANDS | NEVER_SENT:
                taps[user.kind_of_tap(action)].append(partial(_press, user, block, chance))
        elif block.get("href", "").startswith("./") and block not in header:
            href = block["href"].partition("#")[0]
            taps[kind_of_link(href)].append(partial(user.visit, href))
    return taps


def _press(user: User, block: Block, chance: Random) -> None:
    if block["kind"] == "Upload":
        user.upload(block["action"][0], _LESSON_FILE.name, _LESSON_FILE.read_bytes())
    elif block["kind"] in ("Field", "Writing"):
        user.send(*block["action"], chance.choice(_TYPED))
    else:
        user.press(block)
