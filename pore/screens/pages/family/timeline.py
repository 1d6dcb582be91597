"""When each game is first heard of."""

from pore.family.facts import GameFacts, games
from pore.screens.kit.blocks import Group, Text, group
from pore.screens.visit import Visit

from .map import branch_mark

_FIRST_YEAR, _LAST_YEAR = 1400, 2010


def timeline(visit: Visit) -> Group:
    centuries = (
        group("kin-tick", Text(str(year), "small"), at=_along(year))
        for year in range(_FIRST_YEAR, _LAST_YEAR, 100)
    )
    rows = (_row(visit, game) for game in sorted(games().values(), key=_first_year))
    return group("kin-timeline", group("kin-axis", centuries), rows)


def _row(visit: Visit, game: GameFacts) -> Group:
    told = [f"**{visit.say(record.when)}** {visit.say(record)}" for record in game.records]
    if game.first_record is None:
        told.insert(0, visit.words.phrase("family.timeline.not-known"))
    spans = [(_along(record.years[0]), _along(record.years[1])) for record in game.records]
    start, end = (spans[0][0], spans[-1][1]) if spans else (100, 100)
    track = group(
        "kin-track",
        (group("kin-span", start=first, end=last) for first, last in spans),
    )
    return group(
        f"kin-era kin-{game.branch} {'kin-undated' if game.first_record is None else ''}",
        group("kin-era-name", branch_mark(game.branch), Text(visit.say(game.name))),
        Text(" · ".join(told), f"kin-era-text {'kin-early' if start < 30 else ''}"),
        track,
        start=start,
        end=end,
    )


def _first_year(game: GameFacts) -> int:
    return game.first_record.years[0] if game.first_record else _LAST_YEAR


def _along(year: int) -> float:
    """Tells how far along the axis the year lies, in per cent."""
    return round(100 * (year - _FIRST_YEAR) / (_LAST_YEAR - _FIRST_YEAR), 1)
