"""The map fills a branch at a time, and the timeline a game at a time."""

from collections.abc import Callable
from functools import partial

from pore.family.facts import Branch, games
from pore.family.timeline import oldest_first
from pore.language.relatives import tell_mentions
from pore.screens.kit.blocks import Group, Text, group
from pore.screens.visit import Visit

from ...family.map import branch_key, map_of
from ...family.timeline import timeline_row, under_the_centuries


def map_frames(visit: Visit) -> list[Callable[[], Group]]:
    branches = list(Branch)
    return [partial(_map, visit, branches[: last + 1]) for last in range(len(branches))]


def _map(visit: Visit, branches: list[Branch]) -> Group:
    shown = [game for game in games().values() if game.branch in branches]
    keys = (branch_key(visit, branch) for branch in branches)
    newest = Text(visit.words(f"family.branch.{branches[-1]}.text"), "wall-caption")
    told = group("wall-keys", Text(visit.words("family.map.label"), "wall-title"), keys, newest)
    return group("wall-map", map_of(visit, shown, has_links=False), group("feedback", told))


def timeline_frames(visit: Visit) -> list[Callable[[], Group]]:
    return [partial(_timeline, visit, count + 1) for count in range(len(games()))]


def _timeline(visit: Visit, count: int) -> Group:
    """A row has room for its years only, so the newest is told in full above the rest."""
    words, shown = visit.words, oldest_first()[:count]
    rows = []
    for game in shown:
        years = " · ".join(visit.say(record.when) for record in game.records)
        told = years if game.first_record else words.phrase("family.timeline.not-known")
        rows.append(timeline_row(visit, game, told))
    newest = f"**{visit.say(shown[-1].name)}:** {tell_mentions(words, shown[-1])}"
    caption = group("feedback", Text(newest, "wall-caption"))
    return group("wall-timeline", caption, under_the_centuries(rows), rows=len(games()))
