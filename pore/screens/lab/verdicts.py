"""One trick's verdict in each game: at a glance, in short, and play by play."""

from collections.abc import Sequence

from pore.engine.plays import Play
from pore.family.judge import Outcome
from pore.language.words import Words
from pore.play.games import GAMES
from pore.play.games.description import ToldVerdict
from pore.screens.exercises.relatives import PASSES, relative_trick
from pore.screens.kit.actions import OpenDialog
from pore.screens.kit.blocks import Button, Group, Text, group
from pore.screens.kit.guide import plain_painter
from pore.screens.visit import Dialog, Visit


def at_a_glance(words: Words, verdicts: Sequence[ToldVerdict]) -> Group:
    """Sums up the verdicts for a screen that cannot fit the tiles, and for a screen reader."""
    cells = []
    for told in verdicts:
        result = words.phrase(f"family.result.{told.outcome}") if told.winner is None else ""
        symbols = " ".join(card.symbol for card in told.winner.cards) if told.winner else ""
        name = Text(GAMES[told.game].name(words))
        cells.append(group("kin-glimpse", name, Text(symbols or result, "label")))
    return group("feedback kin-glance", cells)


def verdict_tile(words: Words, told: ToldVerdict, in_pore: ToldVerdict) -> Group:
    if told.winner:
        result = plain_painter(words, told.game).row(told.winner.cards, "fanned")
    else:
        result = group("slot", Text(words.phrase(f"family.result.{told.outcome}"), "kin-result"))
    can_differ = told.winner is not None and in_pore.outcome is not Outcome.UNPLAYABLE
    differs = can_differ and told.winner != in_pore.winner
    title = group(
        "kin-verdict-title",
        Text(GAMES[told.game].name(words), "tile-title", "forward"),
        Text(words.phrase("lab.differs"), "kin-differs") if differs else None,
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
        action=OpenDialog("lab-why", told.game),
    )


def verdict_dialog(visit: Visit, told: ToldVerdict, plays: Sequence[Play]) -> Dialog:
    words, painter = visit.words, plain_painter(visit.words, told.game)
    silent = [Play(play.cards) for play in plays]
    marks = {index: _mark(told, play) for index, play in enumerate(silent)}
    is_played_out = told.outcome in (Outcome.WON, Outcome.VOID)
    entry = visit.link("family", game=told.game)
    body = group(
        "kin-why",
        group("mat", relative_trick(words, silent, marks, painter=painter)),
        Text(f"**{told.summary}** {'' if is_played_out else told.reason}"),
        group("kin-list", map(Text, told.turns)),
        (Text(caveat, "kin-caveat") for _, caveat in told.caveats),
        Button(words("family.entry.more"), href=entry),
    )
    return Dialog(GAMES[told.game].name(words), body)


def _mark(told: ToldVerdict, play: Play) -> str:
    if not told.turns:
        return "kin-culprit" if set(play.cards) & set(told.culprits) else ""
    if play == told.winner:
        return "wins"
    return PASSES if play in told.passes else "beaten"
