"""When each game is first heard of."""

from pore.family.facts import GameFacts
from pore.family.timeline import CENTURIES, along, oldest_first, spans
from pore.language.relatives import tell_mentions
from pore.screens.kit.blocks import Children, Group, Text, group
from pore.screens.visit import Visit

from .map import branch_mark


def timeline(visit: Visit) -> Group:
    rows = (timeline_row(visit, game, tell_mentions(visit.words, game)) for game in oldest_first())
    return under_the_centuries(rows)


def under_the_centuries(rows: Children) -> Group:
    ticks = (group("kin-tick", Text(str(year), "small"), at=along(year)) for year in CENTURIES)
    return group("kin-timeline", group("kin-axis", ticks), rows)


def timeline_row(visit: Visit, game: GameFacts, told: str) -> Group:
    marks = spans(game)
    start, end = (marks[0][0], marks[-1][1]) if marks else (100, 100)
    track = group("kin-track", (group("kin-span", start=first, end=last) for first, last in marks))
    return group(
        f"kin-era kin-{game.branch} {'kin-undated' if game.first_record is None else ''}",
        group("kin-era-name", branch_mark(game.branch), Text(visit.say(game.name))),
        Text(told, f"kin-era-text {'kin-early' if start < 30 else ''}"),
        track,
        start=start,
        end=end,
    )
