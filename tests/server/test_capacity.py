import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from pore.server.capacity import ALL_SESSIONS_BYTES, Tabs

HALF = ALL_SESSIONS_BYTES // 2


def in_a_loop(check):
    async def run():
        check(Tabs())

    with ThreadPoolExecutor() as pool:  # Playwright may hold this thread's event loop.
        pool.submit(lambda: asyncio.run(run())).result()


def test_sessions_that_wait_for_their_tabs_give_way_oldest_first():
    def check(tabs):
        tabs.most = 2
        for name in "abc":
            with tabs.holding(SimpleNamespace(id=name)):
                pass
        assert [name for name in "abc" if tabs.find(name)] == ["b", "c"]

    in_a_loop(check)


def test_memory_is_taken_from_those_that_wait_before_anyone_is_refused():
    def check(tabs):
        with tabs.holding(SimpleNamespace(id="gone")):
            assert tabs.make_room("gone", HALF)
        with tabs.holding(SimpleNamespace(id="a")), tabs.holding(SimpleNamespace(id="b")):
            assert [tabs.make_room(name, HALF) for name in "ab"] == [True, True]
            assert (tabs.find("gone"), tabs.make_room("b", HALF + 1)) == (None, False)

    in_a_loop(check)
