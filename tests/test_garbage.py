import gc
import sys
import weakref

import pytest

from pore.garbage import TAPS_BETWEEN, Collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector(monkeypatch):
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 1000)
    collector = Collector()
    collector.start()
    yield collector
    gc.unfreeze()


def some_taps(collector):
    for _ in range(TAPS_BETWEEN):
        collector.after_tap()


def is_looked_through(thing):
    return any(each is thing for each in gc.get_objects())


def test_what_outlives_some_taps_is_not_looked_through_again(collector):
    kept, dropped = Cycle(), weakref.ref(Cycle())
    assert is_looked_through(kept)
    some_taps(collector)
    assert not is_looked_through(kept)
    assert dropped() is None


def test_a_frozen_cycle_is_freed_once_memory_has_trebled(collector, monkeypatch):
    kept = Cycle()
    dropped_later = weakref.ref(kept)
    some_taps(collector)
    del kept
    some_taps(collector)
    assert dropped_later() is not None
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 3001)
    some_taps(collector)
    assert dropped_later() is None


def test_nothing_is_frozen_before_the_start():
    kept = Cycle()
    some_taps(Collector())
    assert is_looked_through(kept)
