from itertools import count
from random import Random

import pytest


@pytest.fixture(autouse=True)
def seeded_practice(monkeypatch):
    """Practice draws on fresh chance, which a test must be able to repeat."""
    seeds = count()
    for module in ("sitting", "sprint"):
        monkeypatch.setattr(f"pore.training.practice.{module}.Random", lambda: Random(next(seeds)))
    monkeypatch.setattr("pore.training.practice.checkup.randbits", lambda _: next(seeds))
