"""The lab with Pore's verdict, play by play, and the cards that would change it."""

from pore.classroom.lab import LabTrick
from pore.classroom.lab_hints import winning_cards
from pore.engine.cards import Card
from pore.engine.errors import IllegalMoveError
from pore.engine.ranking import PACK
from pore.engine.rulebook import Rule
from pore.language.verdicts import tell_outcome, tell_step
from pore.language.words import Words
from pore.screens.kit.blocks import Block, Group, Text, group, note
from pore.screens.kit.cards import Painter, winner_marks

from . import controls
from .state import Lab


def parts(lab: Lab) -> list[Block]:
    words, trick = lab.visit.words, lab.trick
    painter, winners = Painter(words), winning_cards(trick)
    judged, refusal = trick.judged
    marks = {len(judged.steps): "missed"} if refusal else winner_marks(judged)
    side = group(
        "lab-controls",
        controls.pack(lab, painter, PACK, _hint(words, trick, winners), winners or ()),
        controls.typing_field(lab),
        group("lab-options", controls.hands_field(lab), controls.size_field(lab)),
        controls.house_rules(lab),
        controls.uses(lab),
    )
    return [
        controls.trick_on_felt(lab, painter, trick.hands, marks),
        controls.tools(lab),
        group("feedback", note("tip", "", lab.trouble) if lab.trouble else _outcome(words, trick)),
        group("lab-scroll", _reasons(words, trick), side),
    ]


def _hint(words: Words, trick: LabTrick, winners: frozenset[Card] | None) -> str:
    replaced = trick.cards.get(trick.target)
    if winners is None:
        return words("lab.pick-instead" if replaced else "lab.pick")
    if replaced:
        return words("lab.win-instead" if winners else "lab.none-instead", card=replaced)
    if trick.size > 1:
        return words("lab.win-in-set" if winners else "lab.none-in-set")
    return words("lab.win-next" if winners else "lab.none-next")


def _outcome(words: Words, trick: LabTrick) -> Group:
    judged, refusal = trick.judged
    number = len(judged.steps) + 1
    if refusal:
        return note("wrong", words("lab.impossible", count=number), _why(words, trick, refusal))
    if number <= len(trick.plays):
        return note("tip", "", words("lab.short", count=number, size=trick.size))
    if not judged.steps:
        return note("plain", "", words("lab.begin"))
    if judged.is_complete:
        return note("right", tell_outcome(words, judged))
    if judged.winner is None:
        return note("plain", words("lab.nobody-yet"))
    return note("plain", words("lab.so-far", play=judged.plays[judged.winner]))


def _reasons(words: Words, trick: LabTrick) -> Group:
    """A ruling of ours is named as such, so that it is never taken for tradition."""
    judged = trick.judged[0]
    steps = (Text(f"**{n + 1}.** {tell_step(words, judged, n)}") for n in range(len(judged.steps)))
    rulings = [words(f"rule.{rule}.title") for rule in judged.cited_rules if rule.is_ruling]
    ours = Text(words("lab.rulings", rules="; ".join(rulings)), "small") if rulings else None
    return group("lab-reasons", steps, ours)


def _why(words: Words, trick: LabTrick, refusal: IllegalMoveError) -> str:
    if refusal.rule is Rule.PACK:
        stray = next(card for card in trick.cards.values() if card not in PACK)
        return words("class.not-in-pack.is", card=stray)
    if refusal.rule:
        return words(f"refused.{refusal.rule}")
    return words("lab.twice", card=trick.repeated_card)
