"""The class's results, for the teacher: false beliefs without names, and the grid with them."""

from pore.rooms.live_class.report import ClassReport, Score
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Button, Group, Text, group, verbatim
from pore.screens.kit.tiles import tile_text
from pore.screens.visit import Visit

_MOST_BELIEFS = 5


class DrillClass(Action):
    belief: str
    is_together: bool


def beliefs(visit: Visit, report: ClassReport) -> Group:
    words, total = visit.words, len(report.results)
    rows = [
        group(
            "teach-resume",
            tile_text(words(f"belief.{belief}"), words("live.held-by", count=count, total=total)),
            Button(words("live.drill-together"), DrillClass(belief, True)),
            Button(words("live.drill-alone"), DrillClass(belief, False)),
            label=words(f"belief.{belief}"),
        )
        for belief, count in report.beliefs[:_MOST_BELIEFS]
    ]
    heading = Text(words("live.commonest"), "heading")
    return group("teach-shelf", heading, rows or Text(words("live.no-beliefs")))


def grid(visit: Visit, report: ClassReport) -> Group:
    words, rules = visit.words, report.rules
    titles = (words("live.pupil"), words("live.total"), *(words(f"rule.{r}.title") for r in rules))
    heads = (group("grid-head", Text(title)) for title in (*titles, words("live.beliefs")))
    rows = (
        group(
            "grid-row",
            group("grid-head", pupil_button(each.pupil.id, each.pupil.name)),
            map(_cell, (each.total, *(each.by_rule.get(rule) for rule in rules))),
            _beliefs_cell([words(f"belief.{belief}") for belief in each.beliefs]),
        )
        for each in report.results
    )
    return group("grid-scroll", group("grid", group("grid-row", heads), rows))


def pupil_button(member: int, name: str, about: str = "") -> Group:
    return group(
        "class-pupil",
        Text(verbatim(name), "teach-name"),
        Text(about, "small") if about else None,
        action=OpenDialog("class-pupil", str(member)),
    )


def _beliefs_cell(beliefs: list[str]) -> Group:
    """They share one paragraph, since a line for each would make the whole row tall."""
    return group("grid-cell", Text(" · ".join(beliefs), "grid-belief") if beliefs else None)


def _cell(score: Score | None) -> Group:
    if score is None or not score.asked:
        return group("grid-cell", Text("–", "grid-score"))
    is_sure, is_weak = score.right == score.asked, 2 * score.right < score.asked
    tone = "right" if is_sure else "wrong" if is_weak else ""
    return group("grid-cell", Text(f"{score.right}/{score.asked}", f"grid-score {tone}", tone))
