"""A walk through the app, whose taps by turns go on and try the kind that has been tried least."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from pore.paths import TOP
from pore.screens.address import Address
from pore.screens.frame import SwitchGuest
from pore.screens.kit.phone_access import SwitchPhones
from pore.screens.pages.progress.export_import import ResetAll
from pore.screens.pages.teach.live.desk import DeleteClass
from pore.storage.store import TAB
from tests.tab import PARTS

from .hosts import TimedTab
from .people import People

Times = dict[str, list[float]]

# A start is an address, and then any actions that lead further in.
STARTS = {
    "player": ("", "table", "table", "table", "table?view=pass", "table?relative={relative}"),
    "learner": (
        *("", "learn", "learn?lesson={lesson}", "learn?mode=test", "rules", "rules?q=seven"),
        *("puzzles", "puzzles?mode=menu", "puzzles?mode=daily", "puzzles?theme={theme}"),
        *("puzzles?mode=checkup", "puzzles?mode=sprint", "table", "table?review=1"),
        *("table?review=1&view=steps", "table?view=position", "progress", "cards", "family"),
        *("family?game={relative}", "family?view=rankings", "family?view=compare"),
    ),
    "teacher": (
        *("teach", "teach?view=pick", "teach?view=plan&plan=45", "teach?view=lab"),
        *("teach?view=present&lesson={lesson}", "teach?view=present&demo={seed}&room=1"),
        *("teach?view=family&slide=map", "teach?view=share&theme={theme}", "teach?view=print"),
        *("teach?view=task&theme={theme}", "teach?view=edit", "teach?view=edit edit-file"),
        *("teach?view=edit edit-file edit-add", "teach?view=notes&plan=history", "progress"),
    ),
}
STARTS_WITH_ROOMS = {
    "pupil": ("join?code={code}", "", "join"),
    "learner": ("table new-game invite-friends", "table new-game invite-friends begin-game"),
    "teacher": ("join?code={code}&view=grid", "join?code={code}", "join?code={code}"),
    "leader": ("teach?view=present&theme={theme}", "teach?view=share&theme={theme}"),
}
# The first would listen on the real network, and the others end what is being measured.
_NEVER_TAPPED = {each.NAME for each in (SwitchPhones, DeleteClass, ResetAll, SwitchGuest)}
_TAPS_FROM_A_START = 24
_GOING_ON = ("answer", "play", "vote", "move-on", "next-step", "present")
_TYPED = ("7H KC 9S", "seven", "12")
_LESSON_FILE = TOP / "pore/content/templates/my-lesson.yaml"


def walk(tab: TimedTab, starts: list[tuple[str, str]], people: People, chance: Random) -> Times:
    times: Times = defaultdict(list)
    for person, start in starts:
        held = people.storages[person].items()
        tab.storage = {key: text for key, text in held if not key.startswith(TAB)}
        tab.own_storage = {key: text for key, text in held if key.startswith(TAB)}
        times["take in the storage"].append(tab.timed(partial(tab.go, "./cards?view=script")))
        href, *way_in = f"./{start}".replace("{code}", people.class_code).split()
        times[f"open {_view(href)}"].append(tab.timed(partial(tab.go, href)))
        for number in range(_TAPS_FROM_A_START):
            if not (taps := _taps(tab, chance)):
                break
            wanted = way_in[number : number + 1] or (_GOING_ON if number % 2 else ())
            kinds = [kind for kind in taps if kind.split()[1] in wanted] or list(taps)
            kind = min(kinds, key=lambda kind: (len(times.get(kind, ())), chance.random()))
            if kind.endswith(": play"):
                tab.host.think()
            times[kind].append(tab.timed(chance.choice(taps[kind])))
            if tab.address.page not in (Address.read(href).page, "join"):
                tab.go(href)
    return times


def _view(href: str) -> str:
    address = Address.read(href)
    view = address.params.get("view") or address.params.get("mode") or ""
    named = (name for name in ("lesson", "review", "draft", "code") if name in address.params)
    return " ".join(filter(None, (f"/{address.page}", view, next(named, ""))))


def _taps(tab: TimedTab, chance: Random) -> dict[str, list[Callable[[], object]]]:
    taps: dict[str, list[Callable[[], object]]] = defaultdict(list)
    for part in ("dialog",) if tab.screen["dialog"] else PARTS:
        for block in tab.blocks(part):
            if "action" in block and not block.get("disabled"):
                name, *values = block["action"]
                kind = f"{name} {values[0]}" if name in ("open", "print") else name
                page = "" if part == "header" else f"/{tab.address.page}"
                if name not in _NEVER_TAPPED and values[:1] != ["language"]:
                    taps[f"{page}: {kind}"].append(partial(_press, tab, block, chance))
            elif part != "header" and block.get("href", "").startswith("./"):
                href = block["href"].partition("#")[0]
                taps[f"open {_view(href)}"].append(partial(tab.go, href))
    return taps


def _press(tab: TimedTab, block: dict[str, Any], chance: Random) -> None:
    if block.get("kind") == "Upload":
        tab.upload(_LESSON_FILE.name, _LESSON_FILE.read_bytes())
    elif block.get("kind") in ("Field", "Writing"):
        tab.send(*block["action"], chance.choice(_TYPED))
    else:
        tab.press(block)
