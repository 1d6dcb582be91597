"""A simulated user, whose every tap is timed.

A step names an action by its name and first values, such as "open settings". Where several
actions on the screen fit, the user picks one at random.
"""

import json
from base64 import b64encode
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Self

from pore.screens.address import Address
from pore.storage.store import TAB
from tests.tab import PARTS, Tab

from .coverage import make_actions_known
from .hosts import Line

Block = dict[str, Any]

_MOST_TAPS = 5000  # A user who needs more is going round in circles.


@dataclass
class Results:
    times: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    carried_out: set[str] = field(default_factory=set)  # These are the names of actions.


class _HostedSession:
    def __init__(self, line: Line) -> None:
        self.line, self.milliseconds = line, 0.0
        self._reply = json.loads(line.exchange("")[0])
        self.id = self._reply["session"]

    def receive(self, message: object) -> None:
        reply, milliseconds = self.line.exchange(json.dumps(message))
        self._reply = json.loads(reply)
        self.milliseconds += milliseconds

    def reply(self) -> Any:
        return self._reply


class HostedTab(Tab):
    """It sends nothing until a user has put their storage in it."""

    def __init__(self, line: Line) -> None:
        make_actions_known()  # A tab checks every action that it is offered.
        self._line = line
        super().__init__()

    def restart_server(self) -> None:
        self.session = _HostedSession(self._line)
        self._known, self._sent, self._seen = {}, 0, 0


class User:
    def __init__(self, tab: HostedTab, results: Results, chance: Random) -> None:
        self.tab, self._results, self._chance = tab, results, chance
        self._taps = 0

    def arrive(self, storage: Mapping[str, str]) -> Self:
        self.tab.storage = {k: text for k, text in storage.items() if not k.startswith(TAB)}
        self.tab.own_storage = {k: text for k, text in storage.items() if k.startswith(TAB)}
        self._time("a tab's first message", lambda: self.tab.go("./"))
        return self

    def visit(self, href: str) -> Self:
        self._time(kind_of_link(href), lambda: self.tab.go(href))
        return self

    def follow(self, part_of_link: str) -> Self:
        links = [b["href"] for b in self.live_blocks() if part_of_link in b.get("href", "")]
        assert links, f"No link has {part_of_link!r} at {self.tab.href}: {self.tab.text()}"
        return self.visit(self._chance.choice(links))

    def refresh(self) -> Self:
        """Asks for the screen again, as a tab does when its room has changed."""
        self._time(f"/{self.tab.address.page}: a room's news", self.tab.send)
        return self

    def tap(self, *steps: str) -> Self:
        for step in steps:
            self.press(self._pick(step))
        return self

    def type(self, step: str, text: str) -> Self:
        return self.send(*self._pick(step)["action"], text)

    def upload(self, step: str, name: str, content: bytes) -> Self:
        return self.send(*self._pick(step)["action"], name, b64encode(content).decode())

    def tap_first(self, *steps: str) -> Self:
        """Takes the first of these steps that is on offer."""
        return self.tap(next(filter(self.is_offered, steps), steps[0]))

    def until(self, goal: str, *steps: str) -> Self:
        """Goes on by the first of the steps that is on offer, until the goal is."""
        while not self.is_offered(goal):
            self.tap_first(*steps)
        return self

    def press(self, block: Block) -> Self:
        self.tab.seconds_ahead += block.get("seconds", 0)  # A countdown taps when its time is up.
        return self.send(*block["action"])

    def send(self, *action: Any) -> Self:
        self.tab.downloads.clear()
        before, dialog = self._state(), self.tab.screen["dialog"]
        self._time(self.kind_of_tap(list(action)), lambda: self.tab.send(*action))
        # A tap that is outdated may still close its dialog.
        has_new_dialog = self.tab.screen["dialog"] not in (None, dialog) or action[0] == "close"
        if (self._state() != before or has_new_dialog) and not self._is_refused():
            self._results.carried_out.add(action[0])
        return self

    def kind_of_tap(self, action: list[Any]) -> str:
        name = f"{action[0]} {action[1]}" if action[0] in ("open", "print") else action[0]
        return f"/{self.tab.address.page}: {name}"

    def live_blocks(self) -> list[Block]:
        parts = ("dialog",) if self.tab.screen["dialog"] else PARTS
        return [b for part in parts for b in self.tab.blocks(part) if not b.get("disabled")]

    def offers(self, step: str) -> list[Block]:
        words = step.split()
        return [b for b in self.live_blocks() if _words_of(b)[: len(words)] == words]

    def is_offered(self, step: str) -> bool:
        return bool(self.offers(step))

    def _pick(self, step: str) -> Block:
        offers = self.offers(step)
        assert offers, f"{step!r} is not on offer at {self.tab.href}: {self.tab.text()}"
        # To choose what is chosen already would change nothing.
        return self._chance.choice([each for each in offers if not each.get("pressed")] or offers)

    def _time(self, kind: str, tap: Callable[[], object]) -> None:
        """A tap that leads to another address is timed until that has been drawn."""
        self._taps += 1
        assert self._taps < _MOST_TAPS, f"There is no end at {self.tab.href}: {self.tab.text()}"
        before = self.tab.session.milliseconds
        tap()
        self._results.times[kind].append(self.tab.session.milliseconds - before)

    def _state(self) -> tuple[object, ...]:
        tab, shown = self.tab, (self.tab.screen["body"], self.tab.screen["notice"])
        return (tab.href, tab.storage | tab.own_storage, shown, dict(tab.downloads))

    def _is_refused(self) -> bool:
        """A notice stands over the page, or else under the head of the open dialog."""
        screen = self.tab.screen
        notice = screen["dialog"]["children"][1] if screen["dialog"] else screen["notice"]
        return bool(notice) and notice.get("style") in ("notice wrong", "note wrong")


def _words_of(block: Block) -> list[str]:
    return [str(each) for each in block.get("action", ())]


def kind_of_link(href: str) -> str:
    address = Address.read(href)
    view = address.params.get("view") or address.params.get("mode") or ""
    subjects = ("lesson", "review", "game", "draft", "code")
    subject = next((name for name in subjects if name in address.params), "")
    return " ".join(filter(None, ("open", f"/{address.page}", view, subject)))
