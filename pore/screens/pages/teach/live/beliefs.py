"""The false beliefs of a class over its term: which remain, which have gone, and what to drill."""

from pore.rooms.live_class.report import BeliefReport, ClassReport
from pore.rooms.room import Member
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Group, Text, group, verbatim
from pore.screens.kit.tiles import tile_text
from pore.screens.visit import Visit

_ON_DESK = 3


class DrillClass(Action):
    belief: str
    is_together: bool


def panel(visit: Visit, report: ClassReport) -> Group:
    """Shows the false beliefs without names, since the desk may be on the projector."""
    words = visit.words
    remaining = [each for each in report.beliefs if each.holders][:_ON_DESK]
    rows = [_row(visit, report, each, is_next=each is remaining[0]) for each in remaining]
    gone = [words(f"belief.{each.belief}") for each in report.beliefs if not each.holders]
    return group(
        "teach-shelf",
        Text(words("live.commonest"), "heading"),
        rows or Text(words("results.none-left" if gone else "live.no-beliefs")),
        Text(words("results.gone", beliefs=" · ".join(gone)), "small", "right") if gone else None,
    )


def by_name(visit: Visit, report: ClassReport) -> list[Block]:
    words = visit.words

    def names(key: str, pupils: list[Member]) -> Text | None:
        listed = ", ".join(verbatim(pupil.name) for pupil in pupils)
        return Text(f"**{words(key)}:** {listed}", "small") if pupils else None

    rows: list[Block] = [
        _row(
            visit,
            report,
            each,
            names("results.still", each.holders),
            names("results.no-longer", each.rid_of_it),
            is_next=each is report.beliefs[0],
        )
        for each in report.beliefs
    ]
    return [group("teach-shelf", rows or Text(words("live.no-beliefs")))]


def _row(
    visit: Visit, report: ClassReport, of: BeliefReport, *names: Text | None, is_next: bool
) -> Group:
    words, title = visit.words, visit.words(f"belief.{of.belief}")
    about = words("live.held-by", count=len(of.holders), total=len(report.pupils))
    if of.rid_of_it:
        about += f" · {words('results.rid', count=len(of.rid_of_it))}"
    if not of.holders:
        return group("tile", tile_text(title, words("results.all-rid"), *names), label=title)
    advice = Text(words("results.next"), "small", icon="coach") if is_next else None
    return group(
        "teach-resume",
        tile_text(title, about, advice, *names),
        Button(words("live.drill-together"), DrillClass(of.belief, True)),
        Button(words("live.drill-alone"), DrillClass(of.belief, False)),
        label=title,
    )
