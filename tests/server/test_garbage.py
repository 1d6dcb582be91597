import asyncio
import gc

import pytest

from pore.server import garbage


@pytest.mark.parametrize(
    ("young_collections", "is_interrupted", "collections"),
    [(50, False, 1), (50, True, 0), (10, False, 0)],
)
def test_a_full_collection_that_is_nearly_due_is_made_in_a_lull(
    monkeypatch, young_collections, is_interrupted, collections
):
    made = []
    monkeypatch.setattr(gc, "get_count", lambda: (0, 0, young_collections))
    monkeypatch.setattr(gc, "collect", lambda: made.append("a collection"))
    monkeypatch.setattr(garbage, "_LULL_SECONDS", 0)

    async def two_replies_and_a_wait():
        lulls = garbage.Lulls()
        lulls.begin()
        lulls.begin()
        if is_interrupted:
            lulls.end()
        await asyncio.sleep(0.01)

    asyncio.run(two_replies_and_a_wait())
    assert len(made) == collections
