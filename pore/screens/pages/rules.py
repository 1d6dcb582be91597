"""/rules: the game in short and its ranking, a ?chapter= at a time, or what ?q= finds."""

from collections.abc import Iterator

from pore.engine.rulebook import Rule, chapters
from pore.language.rule_search import find_rules

from ..kit.actions import Action, OpenDialog
from ..kit.blocks import Block, Button, Field, Group, Text, group, note
from ..kit.effects import Effects, Goto
from ..kit.ranking import ranking
from ..kit.rule_card import rule_card
from ..kit.rule_links import rule_link
from ..visit import Dialog, Page, Visit

_CHAPTERS = chapters()
_LONGEST_QUERY = 80


class SearchRules(Action):
    text: str = ""


def _query(visit: Visit) -> str:
    return visit.param("q")[:_LONGEST_QUERY]


def _chapter(visit: Visit) -> str:
    return visit.param("chapter") if visit.param("chapter") in _CHAPTERS else ""


def _draw(visit: Visit) -> Block:
    words, query, chapter = visit.words, _query(visit), _chapter(visit)
    if query:
        shown = find_rules(query, words.language)
        body = _results(visit, shown)
    elif chapter:
        shown = _CHAPTERS[chapter]
        body = _chapter_body(visit, chapter)
    else:
        shown, body = [], _in_short(visit)
    finder = group(
        "rules-finder",
        Field(
            words("rules.search"),
            SearchRules(),
            words("rules.find"),
            query,
            words.phrase("rules.try"),
        ),
        Button(words("rules.chapters"), OpenDialog("chapters"), style="quiet", icon="menu"),
        _contents(visit),
    )
    return group("page rules", finder, body, group("signposts", _signposts(visit, shown)))


def _in_short(visit: Visit) -> Group:
    words = visit.words
    return group(
        "rules-top",
        group(
            "rules-intro",
            Text(words("rules.title"), "title"),
            note("tip", "", words("rules.no-such-chapter")) if visit.param("chapter") else None,
            Text(words("rules.in-short"), "lead"),
            Button(words("rules.read"), href=_link(visit, next(iter(_CHAPTERS))), style="primary"),
        ),
        ranking(words),
        group("rules-sources", Text(words("rules.sources")), Text(words("rules.finnish"), "small")),
    )


def _chapter_body(visit: Visit, chapter: str) -> Group:
    order = ["", *_CHAPTERS]
    at = order.index(chapter)
    before, after = order[at - 1], order[at + 1 : at + 2]
    turns = group(
        "rules-turn",
        Button(_name(visit, before), href=_link(visit, before), icon="back"),
        (Button(_name(visit, c), None, _link(visit, c), "primary", "forward") for c in after),
    )
    title = Text(_name(visit, chapter), "title")
    return group("rules-body", title, _cards(visit, _CHAPTERS[chapter]), turns, anchor=chapter)


def _results(visit: Visit, found: list[Rule]) -> Group:
    words = visit.words
    title = words("rules.found", count=len(found)) if found else words("rules.none-found")
    return group(
        "rules-body",
        Text(title, "title"),
        _cards(visit, found) if found else Text(words("rules.search-help"), "lead"),
        group("rules-turn", Button(words("rules.title"), href=_link(visit, ""), icon="back")),
    )


def _cards(visit: Visit, rules: list[Rule]) -> Group:
    return group("rule-list", (rule_card(visit, rule, "heading") for rule in rules))


def _signposts(visit: Visit, shown: list[Rule]) -> Iterator[Group]:
    """The server never sees an address's #anchor. The browser follows the signpost with that id."""
    links = {chapter: _link(visit, chapter) for chapter in _CHAPTERS}
    links |= {rule: rule_link(visit, rule) for rule in Rule}
    here = {*shown, "" if _query(visit) else _chapter(visit)}
    return (
        group("signpost", href=to, anchor=name) for name, to in links.items() if name not in here
    )


def _name(visit: Visit, chapter: str) -> str:
    return visit.words(f"chapter.{chapter}" if chapter else "rules.overview")


def _link(visit: Visit, chapter: str) -> str:
    return visit.link("rules", chapter=chapter)


def _contents(visit: Visit) -> Group:
    here = None if _query(visit) else _chapter(visit)
    links = (
        Button(_name(visit, each), href=_link(visit, each), style="segment", pressed=each == here)
        for each in ("", *_CHAPTERS)
    )
    return group("contents", links, label=visit.words("rules.chapters"))


def _chapters_dialog(visit: Visit) -> Dialog:
    return Dialog(visit.words("rules.chapters"), _contents(visit))


def _act(visit: Visit, action: Action) -> Effects:
    if isinstance(action, SearchRules):
        return [Goto(visit.link("rules", q=action.text.strip()[:_LONGEST_QUERY]))]
    return ()


PAGE = Page(_draw, _act, {"chapters": _chapters_dialog})
