"""A rule with its source and its example."""

from pore.classroom.lab import FEWEST_HANDS, LabTrick
from pore.content import examples, feedback
from pore.content.fields import HouseRules
from pore.engine.notation import parse_cards, parse_trick
from pore.engine.rulebook import HOUSE_RULES, Rule
from pore.engine.rules import Rules
from pore.engine.trick import judge
from pore.family.facts import LIKELY_SOURCE

from ..visit import Visit
from .blocks import Button, Group, Text, group
from .board import scoreboard
from .cards import Painter, winner_marks
from .departures import Depart
from .rule_links import rule_link


def rule_card(visit: Visit, rule: Rule, title_style: str = "subheading") -> Group:
    words = visit.words
    source = "ruling" if rule.is_ruling else "account"
    return group(
        f"rule {source}",
        Text(words(f"rule.{rule}.title"), title_style),
        group(
            "tags",
            _ruling(visit, rule) if rule.is_ruling else Text(words("rules.account"), "tag account"),
            Text(words("rules.house-rule"), "tag") if rule in HOUSE_RULES else None,
        ),
        Text(words(f"rule.{rule}.text")),
        _in_denmark(visit, rule),
        _example(visit, rule),
        anchor=rule,
    )


def _ruling(visit: Visit, rule: Rule) -> Group:
    words = visit.words
    why = Text(words("rules.why", why=words(f"rule.{rule}.why")), "small")
    return group("fold", Text(words("rules.ruling"), "fold-title"), why)


def _in_denmark(visit: Visit, rule: Rule) -> Group | None:
    """Notes where Pore's likely Danish source goes against a ruling of ours."""
    words = visit.words
    if (key := f"rule.{rule}.danish") not in words.catalogue:
        return None
    link = Text(words("danish.link"), "link", "forward")
    return group(
        "rule-danish",
        Text(words("danish.differs", how=words(key)), "small"),
        group("kin-more", link, href=visit.link("family", game=LIKELY_SOURCE)),
    )


def _example(visit: Visit, rule: Rule) -> Group:
    words = visit.words
    painter, picture, draft = Painter(words), None, None
    match examples.EXAMPLES.get(rule):
        case examples.JudgedTrick(notation, chain):
            trick = judge(notation, chain=chain)
            picture = painter.trick(trick, winner_marks(trick), moves=False)
            about = {rule} - {Rule.HIGHEST_WINS}  # The outcome alone shows that one.
            caption = feedback.tell_verdict(words, trick, about)
            draft = LabTrick.typed(notation, HouseRules(chain=chain))
        case examples.DealEnd(table, tricks):
            picture = scoreboard(words, Rules(table), tricks=tricks)
            caption = feedback.tell_deal_counters(words, tricks)
        case examples.GameEnd(table, counters):
            picture = scoreboard(words, Rules(table), counters=counters)
            caption = feedback.tell_score(words, Rules(table), counters)
        case examples.SomeCards(cards, after):
            picture = painter.row(parse_cards(cards), "fanned")
            draft = LabTrick.typed(after, HouseRules()).with_hands(FEWEST_HANDS)
            caption = words(f"rule.{rule}.example")
        case examples.RefusedPlay(notation):
            picture = _refused(painter, notation)
            draft = LabTrick.typed(notation, HouseRules())
            caption = words(f"rule.{rule}.example")
        case None:
            caption = words(f"rule.{rule}.example")
    return group(
        "example",
        group("mat", picture) if picture else None,
        Text(words("rules.example", example=caption), "small"),
        _into_lab(visit, rule, draft) if draft else None,
    )


def _into_lab(visit: Visit, rule: Rule, draft: LabTrick) -> Button:
    lab = visit.link("teach", view="lab", **draft.params)
    detour = Depart(lab, back=rule_link(visit, rule), label="rules.return")
    return detour.button(visit.words("rules.in-lab"), style="quiet", icon="puzzles")


def _refused(painter: Painter, notation: str) -> Group:
    plays = parse_trick(notation)
    marks = [""] * (len(plays) - 1) + ["missed"]
    places = (
        group(
            f"place {mark}",
            group("cards", map(painter.face, play.cards), painter.mark(mark)),
            Text(painter.words("table.barks"), "bubble") if play.barks else None,
        )
        for play, mark in zip(plays, marks, strict=True)
    )
    return group("trick", places, columns=len(plays))
