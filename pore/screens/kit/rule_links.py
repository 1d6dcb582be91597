"""Each rule has a link to its place on the rules page."""

from pore.engine.rulebook import Rule, chapters

from ..visit import Visit

_CHAPTERS = {rule: chapter for chapter, rules in chapters().items() for rule in rules}


def rule_link(visit: Visit, rule: Rule) -> str:
    return f"{visit.link('rules', chapter=_CHAPTERS[rule])}#{rule}"
