"""What a walk or an errand has to work with: a host, the people of one size, and chance."""

from collections.abc import Mapping
from contextlib import ExitStack
from random import Random
from uuid import uuid4

from .hosts import Host
from .people import People
from .user import HostedTab, Results, User


class World:
    def __init__(self, host: Host, chance: Random) -> None:
        self.host, self.chance = host, chance
        self._lines = ExitStack()
        self._latest: HostedTab | None = None

    def fill_with(self, people: People) -> Results:
        self.people, self.results = people, Results()
        return self.results

    def user(self, person: str, href: str) -> User:
        """Opens an address in a browser that holds what this person has stored."""
        return self.user_with(self.people.storages[person]).visit(href)

    def user_with(self, storage: Mapping[str, str], browser: str = "") -> User:
        """A browser is a new one unless it is named. In a worker, the user before must be done."""
        if self.host.is_server or self._latest is None:
            line = self._lines.enter_context(self.host.open_line(browser or uuid4().hex))
            self._latest = HostedTab(line)
        elif self._latest.screen["dialog"]:
            self._latest.send("close")
        self._latest.seconds_ahead = 0
        return User(self._latest, self.results, self.chance).arrive(storage)

    def close_tabs(self) -> None:
        """A server with many tabs open would stop preparing for the next tap."""
        self._lines.close()
