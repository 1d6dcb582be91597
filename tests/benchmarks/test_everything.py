from random import Random

import pytest

from benchmarks.everything.coverage import actions_to_time
from benchmarks.everything.errands import ANYWHERE, LAST_ON_SERVERS, ON_SERVERS_ONLY, run_errands
from benchmarks.everything.hosts import in_this_process
from benchmarks.everything.people import people
from benchmarks.everything.walk import STARTS, STARTS_WITH_ROOMS, taps_on_offer
from benchmarks.everything.world import World
from pore.screens.address import Address
from pore.screens.pages import PAGES, puzzles, teach


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    rooms = str(tmp_path_factory.mktemp("everything") / "rooms.sqlite")
    world = World(in_this_process(rooms), Random(0))
    world.fill_with(people(1, rooms, Random(0)))
    return world


def test_the_errands_carry_out_every_kind_of_action(world):
    carried_out = world.results.carried_out
    carried_out.clear()
    run_errands(world, ANYWHERE)
    assert actions_to_time(is_server=False) - carried_out == set()
    run_errands(world, ON_SERVERS_ONLY + LAST_ON_SERVERS)
    assert actions_to_time(is_server=True) - carried_out == set()


def test_the_walk_starts_from_every_page_and_view():
    groups = (*STARTS.values(), *STARTS_WITH_ROOMS.values())
    addresses = [Address.read(f"./{start}".split()[0]) for group in groups for start in group]
    assert {each.page for each in addresses} == set(PAGES)
    for page, param, views in (("teach", "view", teach.VIEWS), ("puzzles", "mode", puzzles.VIEWS)):
        assert {each.params.get(param, "") for each in addresses if each.page == page} >= set(views)


def test_an_outdated_or_refused_tap_is_not_counted_as_carried_out(world):
    scorer = world.user("newcomer", "./cards").tap("pad-earn", "open players")
    world.results.carried_out.clear()
    scorer.send("pad-undo", 0).type("pad-name", "x" * 100).tap("close")
    assert world.results.carried_out == {"close"}


def test_the_walk_never_lets_phones_in(world):
    teacher = world.user("teacher", "./teach?view=share&open=table")
    assert teacher.is_offered("switch-phones")
    assert not [kind for kind in taps_on_offer(teacher, Random(0)) if "switch-phones" in kind]
