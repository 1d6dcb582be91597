"""/rules: the ranking, and every rule with an example."""

from pore.engine.rulebook import chapters

from ..kit.blocks import Block, Button, Text, group
from ..kit.ranking import ranking
from ..kit.rule_card import rule_card
from ..visit import Page, Visit


def _draw(visit: Visit) -> Block:
    words = visit.words
    contents = (Button(words(f"chapter.{c}"), href=f"#{c}", style="quiet") for c in chapters())
    sections = (
        group(
            "chapter",
            Text(words(f"chapter.{chapter}"), "heading"),
            group("rule-list", (rule_card(visit, rule) for rule in rules)),
            anchor=chapter,
        )
        for chapter, rules in chapters().items()
    )
    return group(
        "page rules",
        group(
            "rules-top",
            group(
                "rules-intro",
                Text(words("rules.title"), "title"),
                Text(words("rules.in-short"), "lead"),
            ),
            ranking(words),
            group(
                "rules-sources",
                Text(words("rules.sources")),
                group("contents", contents, label=words("rules.contents")),
            ),
        ),
        sections,
        Text(words("rules.finnish"), "small"),
    )


PAGE = Page(_draw)
