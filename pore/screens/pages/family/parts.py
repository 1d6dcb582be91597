"""What the family's views share: their head, and facts with their sources."""

from collections.abc import Iterable, Sequence

from pore.content.links import cards_for_link
from pore.engine.cards import Card
from pore.family.facts import SourcedFact, sources
from pore.family.files import Wording
from pore.family.rankings import Chosen
from pore.screens.kit.blocks import Block, Children, Group, Text, group
from pore.screens.kit.controls import segments
from pore.screens.visit import Visit


def family_link(visit: Visit, **params: str) -> str:
    return visit.link("family", **params)


def compare_link(visit: Visit, cards: Sequence[Card], chosen: Chosen, **more: str) -> str:
    trick = {"trick": cards_for_link(cards)} if cards else {}
    return family_link(visit, view="compare", **trick, chosen="".join(chosen), **more)


def page(visit: Visit, view: str, title: str, *children: Children) -> Group:
    words = visit.words
    tabs = segments(
        words("family.view.label"),
        {name: words(f"family.view.{name}") for name in ("overview", "rankings", "compare")},
        view,
        lambda name: family_link(visit, view="" if name == "overview" else name),
    )
    head = group("kin-head", Text(title, "title"), tabs)
    return group(f"page kin kin-{view}", head, *children)


def section(title: str, *children: Children, style: str = "", anchor: str = "") -> Group:
    return group(f"kin-section {style}", Text(title, "heading"), *children, anchor=anchor)


def cited(text: str, ids: Iterable[str], listed: Sequence[str], style: str = "") -> Group:
    """Shows `text` with the numbers that its sources have in the list below it."""
    numbers = ", ".join(map(str, sorted(listed.index(source) + 1 for source in ids)))
    return group(f"kin-fact {style}", Text(text + " "), Text(f"[{numbers}]", "kin-cite"))


def fact_list(visit: Visit, facts: Iterable[SourcedFact], listed: Sequence[str]) -> Group:
    return group("kin-list", (cited(visit.say(fact), fact.sources, listed) for fact in facts))


def wording_list(visit: Visit, wordings: Iterable[Wording]) -> Group:
    return group("kin-list", (Text(visit.say(wording)) for wording in wordings))


def source_list(visit: Visit, listed: Sequence[str]) -> Group:
    rows: list[Block] = []
    for number, name in enumerate(listed, start=1):
        source = sources()[name]
        title = Text(visit.say(source.title), "kin-source-title")
        copy = Text(visit.words("family.in-copy"), "small") if source.read_in_copy else None
        line = (Text(f"[{number}]", "kin-cite"), group("kin-source-text", title, copy))
        rows.append(group("kin-source", line, href=source.url))
    return group("kin-sources", rows)
