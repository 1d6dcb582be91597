"""/puzzles?mode=finding&belief=ID: a false belief, the answers that show it, and the rule."""

from collections.abc import Sequence

from pore.content.feedback import tell_claim
from pore.content.steps import AllowedStep, CountStep, WinnerStep
from pore.content.steps.winner import NOBODY
from pore.screens.kit.blocks import Block, Button, Group, Text, group, note
from pore.screens.kit.board import scoreboard
from pore.screens.kit.cards import Painter, winner_marks
from pore.screens.kit.rule_card import rule_card
from pore.screens.visit import Page, Visit
from pore.training.diagnosis.findings import MOST_EVIDENCE, Evidence
from pore.training.diagnosis.misconceptions import BELIEFS

from . import menu


def finding_section(visit: Visit, belief: str, evidence: Sequence[Evidence], style: str) -> Group:
    words = visit.words
    drill = visit.link("puzzles", mode="drill", belief=belief)
    is_open = belief in visit.learner.findings.open
    return group(
        "chapter finding",
        group(
            "page-head",
            Text(tell_claim(words, belief, is_open=is_open), style),
            Button(words("finding.drill"), href=drill, style="primary")
            if is_open
            else Text(words("finding.status.mended"), "status", icon="right"),
        ),
        group(
            "rule-list",
            (evidence_card(visit, each) for each in evidence[: MOST_EVIDENCE - 1]),
            rule_card(visit, BELIEFS[belief].rule, "heading" if style == "title" else "subheading"),
        ),
    )


def evidence_card(visit: Visit, evidence: Evidence) -> Group:
    words, puzzle, answer = visit.words, evidence.puzzle(visit.library), evidence.answer
    painter, title, reason = Painter(words), words("finding.you-said", answer=answer), ""
    picture: Block | None = None
    question = puzzle.question(words)
    match puzzle:
        case WinnerStep(verdict=trick) if answer in puzzle.choices(()):
            marks = winner_marks(trick) | ({} if answer == NOBODY else {int(answer): "missed"})
            picture = painter.trick(trick, marks, moves=False)
            title = words("finding.you-said", answer=words("answer.nobody"))
            if answer != NOBODY:
                title = words("finding.you-picked", play=trick.plays[int(answer)])
            reason = question.choice(answer).reason
        case CountStep():
            picture = (
                painter.trick(puzzle.verdict, winner_marks(puzzle.verdict), moves=False)
                if puzzle.trick
                else scoreboard(words, puzzle.rules, puzzle.tricks, puzzle.counters)
            )
            reason = f"{puzzle.own_prompt(words)} {question.right[0].reason}"
        case AllowedStep() if answer in puzzle.choices(()):
            picture = painter.row(c for play in (*puzzle.trick, *puzzle.play) for c in play.cards)
            title = words("finding.you-said", answer=question.choice(answer).label)
            reason = f"{puzzle.own_prompt(words)} {puzzle.tell_allowed(words)}"
    return group("rule", Text(title, "tile-title"), group("mat", picture), Text(reason))


def _draw(visit: Visit) -> Block:
    belief = visit.param("belief")
    if (finding := visit.learner.findings.named.get(belief)) is None:
        return menu.draw(visit, note("tip", "", visit.words("puzzles.broken-link")))
    return group("page", finding_section(visit, belief, list(reversed(finding.evidence)), "title"))


PAGE = Page(_draw)
