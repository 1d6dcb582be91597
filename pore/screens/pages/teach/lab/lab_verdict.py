"""The lab's felt, and what is said about the trick on it."""

from dataclasses import replace

from pore.classroom.lab import Draft, Spot, name_of
from pore.content.question import place_name
from pore.engine.errors import IllegalMoveError
from pore.engine.ranking import PACK
from pore.engine.rulebook import Rule
from pore.language.verdicts import tell_outcome, tell_step
from pore.language.words import Words
from pore.screens.kit.blocks import Block, Group, Text, group, note
from pore.screens.kit.cards import GAP, Painter, felt, winner_marks

from .lab_actions import LabChoose


def lab_felt(words: Words, draft: Draft) -> Group:
    marks = winner_marks(draft.judged[0])
    if draft.judged[1]:
        marks = {len(draft.judged[0].steps): "missed"}
    places = (_place(words, draft, index, marks.get(index, "")) for index in range(draft.hands))
    columns = 2 if draft.size > 1 else draft.hands
    rows = -(-draft.hands // columns)
    return felt(
        group("trick", places, columns=columns),
        across=columns * (draft.size * (1 + GAP / 2) + GAP),
        down=rows,
        text_height=16 + 36 * rows,
    )


def _place(words: Words, draft: Draft, index: int, mark: str) -> Group:
    painter, cards = Painter(words), list[Block]()
    for spot in (Spot(index, place) for place in range(draft.size)):
        if card := draft.cards.get(spot):
            face = replace(painter.moving(card), action=LabChoose(name_of(spot)))
            if spot == draft.chosen:
                name = words.phrase("lab.chosen", name=face.name)
                face = replace(face, style=f"{face.style} chosen", name=name)
            cards.append(face)
        else:
            cards.append(group("slot next", Text("?")) if spot == draft.target else group("slot"))
    return group(
        f"place {mark}",
        Text(place_name(words, index), "order"),
        group("cards", cards, painter.mark(mark)),
        painter.bark(draft.plays, index),
    )


def lab_outcome(words: Words, draft: Draft) -> Group:
    trick, refusal = draft.judged
    number = len(trick.steps) + 1
    if refusal:
        return note("wrong", words("lab.impossible", count=number), _why(words, draft, refusal))
    if number <= len(draft.plays):
        return note("tip", "", words("lab.short", count=number, size=draft.size))
    if not trick.steps:
        return note("plain", "", words("lab.begin"))
    if trick.is_complete:
        return note("right", tell_outcome(words, trick))
    if trick.winner is None:
        return note("plain", words("lab.nobody-yet"))
    return note("plain", words("lab.so-far", play=trick.plays[trick.winner]))


def lab_reasons(words: Words, draft: Draft) -> Group:
    """Play by play. A ruling of ours is never passed off as tradition."""
    trick = draft.judged[0]
    steps = (Text(f"**{n + 1}.** {tell_step(words, trick, n)}") for n in range(len(trick.steps)))
    rulings = [words(f"rule.{rule}.title") for rule in trick.cited_rules if rule.is_ruling]
    ours = Text(words("lab.rulings", rules="; ".join(rulings)), "small") if rulings else None
    return group("lab-reasons", steps, ours)


def _why(words: Words, draft: Draft, refusal: IllegalMoveError) -> str:
    if refusal.rule is Rule.PACK:
        stray = next(card for card in draft.cards.values() if card not in PACK)
        return words("class.not-in-pack.is", card=stray)
    if refusal.rule:
        return words(f"refused.{refusal.rule}")
    cards = list(draft.cards.values())
    twice = next(card for index, card in enumerate(cards) if card in cards[:index])
    return words("lab.twice", card=twice)
