"""One trick's verdict in each game: in short, and card by card."""

from dataclasses import dataclass, field

from pore.engine.cards import Card
from pore.engine.plays import Play
from pore.engine.trick import judge
from pore.family.facts import games
from pore.family.judge import PORE, Obstacle, Outcome, Verdict, judge_relative, outside_pores_pack
from pore.family.rankings import Chosen
from pore.family.variants import VARIANTS
from pore.language import relatives
from pore.language import verdicts as pore_verdicts
from pore.language.words import Words
from pore.screens.exercises.relatives import relative_trick, verdict_marks
from pore.screens.kit.actions import OpenDialog
from pore.screens.kit.blocks import Button, Group, Text, group
from pore.screens.kit.cards import winner_marks
from pore.screens.visit import Dialog, Visit

from .parts import family_link, painter_for


@dataclass(frozen=True)
class Told:
    """A verdict in words, whether it comes from Pore's engine or from a relative's judge."""

    game: str
    outcome: Outcome
    winner: Card | None
    summary: str
    reason: str
    marks: dict[int, str]
    turns: list[str] = field(default_factory=list)
    caveats: list[tuple[str, str]] = field(default_factory=list)  # a tag, and the whole of it


def tell(words: Words, game: str, cards: tuple[Card, ...], chosen: Chosen) -> Told:
    plays = [Play((card,)) for card in cards]
    verdict = outside_pores_pack(plays) if game == PORE else judge_relative(game, plays, chosen)
    if verdict is None:
        return _tell_pore(words, plays)
    return Told(
        game,
        verdict.outcome,
        None if verdict.winner is None else cards[verdict.winner],
        relatives.tell_outcome(words, verdict),
        relatives.tell_reason(words, verdict) + _with_fewer(words, verdict),
        verdict_marks(verdict),
        [relatives.tell_step(words, trick, n) for n in range(len(trick.steps))]
        if (trick := verdict.trick)
        else [],
        [
            (words(f"family.caveat.{caveat.kind}"), relatives.tell_caveat(words, caveat))
            for caveat in verdict.caveats
        ],
    )


def _with_fewer(words: Words, verdict: Verdict) -> str:
    """So that a game for three still has something to say about a trick of four."""
    if verdict.obstacle is not Obstacle.TOO_MANY_CARDS:
        return ""
    cards = verdict.cards[: max(VARIANTS[verdict.game].tables)]
    winner = judge_relative(verdict.game, [Play((card,)) for card in cards]).winner
    if winner is None:
        return ""
    return " " + relatives.plain(words)("family.compare.fewer", card=cards[winner])


def _tell_pore(words: Words, plays: list[Play]) -> Told:
    trick = judge(plays)
    summary = pore_verdicts.tell_outcome(words, trick)
    return Told(
        PORE,
        Outcome.VOID if trick.winner is None else Outcome.WON,
        None if trick.winner is None else plays[trick.winner].cards[0],
        summary,
        pore_verdicts.tell_reason(words, trick) or summary,
        winner_marks(trick),
        [pore_verdicts.tell_step(words, trick, index) for index in range(len(plays))],
        [(words("rules.ruling"), ruling) for ruling in relatives.tell_rulings(words, trick)],
    )


def at_a_glance(visit: Visit, verdicts: list[Told]) -> Group:
    """For a phone, where the tiles do not fit at once. As feedback, it is also announced."""
    cells = (
        group(
            "kin-glimpse",
            Text(visit.say(games()[told.game].name)),
            Text(
                told.winner.symbol
                if told.winner
                else visit.words.phrase(f"family.result.{told.outcome}"),
                "label",
            ),
        )
        for told in verdicts
    )
    return group("feedback kin-glance", cells)


def verdict_tile(visit: Visit, told: Told, in_pore: Told) -> Group:
    words = visit.words
    result = (
        painter_for(words, told.game).face(told.winner)
        if told.winner
        else group("slot", Text(words.phrase(f"family.result.{told.outcome}"), "kin-result"))
    )
    differs = told.winner and in_pore.outcome is not Outcome.UNPLAYABLE
    differs = differs and told.winner != in_pore.winner
    title = group(
        "kin-verdict-title",
        Text(visit.say(games()[told.game].name), "tile-title", "forward"),
        Text(words.phrase("family.compare.differs"), "kin-differs") if differs else None,
    )
    tags = dict.fromkeys(tag for tag, _ in told.caveats)
    text = group(
        "kin-verdict-text",
        title,
        Text(told.reason, "kin-reason"),
        Text(" · ".join(tags), "kin-caveat") if tags else None,
    )
    return group(
        f"kin-verdict kin-{told.outcome} kin-is-{told.game}",
        group("kin-winner", result),
        text,
        action=OpenDialog("kin-why", told.game),
    )


def verdict_dialog(visit: Visit, told: Told, cards: tuple[Card, ...]) -> Dialog:
    words, painter = visit.words, painter_for(visit.words, told.game)
    has_winner = told.outcome in (Outcome.WON, Outcome.VOID)
    body = group(
        "kin-why",
        group("mat", relative_trick(words, cards, told.marks, painter=painter)),
        Text(f"**{told.summary}** {'' if has_winner else told.reason}"),
        group("kin-list", map(Text, told.turns)),
        (Text(caveat, "kin-caveat") for _, caveat in told.caveats),
        Button(words("family.entry.more"), href=family_link(visit, game=told.game)),
    )
    return Dialog(visit.say(games()[told.game].name), body)
