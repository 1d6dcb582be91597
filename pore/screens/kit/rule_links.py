"""The way to a rule on the rules page, and back to it from the lab."""

from pore.engine.rulebook import Rule, chapters

from ..visit import Visit

_CHAPTERS = {rule: chapter for chapter, rules in chapters().items() for rule in rules}
_MARKS = {f"rule-{rule}": rule for rule in Rule}


def rule_link(visit: Visit, rule: Rule) -> str:
    return f"{visit.link('rules', chapter=_CHAPTERS[rule])}#{rule}"


def back_to(rule: Rule) -> dict[str, str]:
    return {"back": f"rule-{rule}"}


def rule_left(visit: Visit) -> Rule | None:
    """The rule whose example led to this page."""
    return _MARKS.get(visit.param("back"))
