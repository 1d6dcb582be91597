"""Many taps at once."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from pore.server import site, taps


def test_taps_that_hang_do_not_hold_up_the_next():
    is_mended = Event()

    async def tap():
        hung = [taps._in_turn(is_mended.wait, 20) for _ in range(6)]
        return await asyncio.gather(*hung, taps._in_turn(is_mended.set))

    with ThreadPoolExecutor() as pool:  # Playwright may hold this thread's event loop.
        assert all(pool.submit(asyncio.run, tap()).result()[:-1])


def test_a_class_that_comes_at_once_loads_the_content_once(monkeypatch):
    loads = []
    monkeypatch.setattr(site, "served_library", lambda: loads.append(time.sleep(0.05)))
    site._site.cache_clear()
    with ThreadPoolExecutor(30) as pool:
        for _ in range(30):
            pool.submit(site.this_site)
    site._site.cache_clear()
    assert len(loads) == 1
