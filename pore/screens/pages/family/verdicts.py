"""One trick's verdict in each game: in short, and card by card."""

from pore.engine.cards import Card
from pore.family.facts import games
from pore.family.judge import Outcome
from pore.play.games.description import ToldVerdict
from pore.screens.exercises.relatives import PASSES, relative_trick
from pore.screens.kit.actions import OpenDialog
from pore.screens.kit.blocks import Button, Group, Text, group
from pore.screens.kit.guide import plain_painter
from pore.screens.visit import Dialog, Visit

from .parts import family_link


def at_a_glance(visit: Visit, verdicts: list[ToldVerdict]) -> Group:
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


def verdict_tile(visit: Visit, told: ToldVerdict, in_pore: ToldVerdict) -> Group:
    words = visit.words
    result = (
        plain_painter(words, told.game).face(told.winner)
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


def _marks(told: ToldVerdict, cards: tuple[Card, ...]) -> dict[int, str]:
    if not told.turns:
        return {n: "kin-culprit" for n, card in enumerate(cards) if card in told.culprits}
    marks = {n: PASSES if card in told.passes else "beaten" for n, card in enumerate(cards)}
    return marks | {cards.index(told.winner): "wins"} if told.winner else marks


def verdict_dialog(visit: Visit, told: ToldVerdict, cards: tuple[Card, ...]) -> Dialog:
    words, painter = visit.words, plain_painter(visit.words, told.game)
    has_winner = told.outcome in (Outcome.WON, Outcome.VOID)
    body = group(
        "kin-why",
        group("mat", relative_trick(words, cards, _marks(told, cards), painter=painter)),
        Text(f"**{told.summary}** {'' if has_winner else told.reason}"),
        group("kin-list", map(Text, told.turns)),
        (Text(caveat, "kin-caveat") for _, caveat in told.caveats),
        Button(words("family.entry.more"), href=family_link(visit, game=told.game)),
    )
    return Dialog(visit.say(games()[told.game].name), body)
