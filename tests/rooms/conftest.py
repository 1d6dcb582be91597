import time

import pytest

from pore.rooms.service import Rooms
from tests.rooms.helpers import HOST


@pytest.fixture
def rooms(where):
    return Rooms(where)


@pytest.fixture
def code(rooms):
    return rooms.open(HOST, "class", "Teacher", "tap").code


@pytest.fixture
def set_clock(monkeypatch):
    """Puts this machine's clock so many seconds from where it stood as the test began."""
    start = time.time()
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: start + seconds)
