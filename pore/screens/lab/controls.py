"""The trick on the felt, and the controls that change it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import get_args

from pore.classroom.lab import Spot, name_of
from pore.content.question import place_name
from pore.engine.cards import Card
from pore.engine.notation import write_trick
from pore.engine.rulebook import HOUSE_RULES
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Field, Group, Share, Text, group
from pore.screens.kit.card_picker import card_picker
from pore.screens.kit.cards import GAP, Painter, felt
from pore.screens.kit.controls import choice_field, switch

from . import actions as do
from .state import Lab

_LONGEST_KEPT = 200  # So much of a broken link's trick is put in the field, to be mended.


def trick_on_felt(lab: Lab, painter: Painter, hands: int, marks: Mapping[int, str]) -> Group:
    size = lab.trick.size
    places = (_place(lab, painter, index, marks.get(index, "")) for index in range(hands))
    columns = 2 if size > 1 else hands
    rows = -(-hands // columns)
    return felt(
        group("trick", places, columns=columns),
        across=columns * (size * (1 + GAP / 2) + GAP),
        down=rows,
        text_height=16 + 36 * rows,
    )


def _place(lab: Lab, painter: Painter, index: int, mark: str) -> Group:
    words, trick, cards = lab.visit.words, lab.trick, list[Block]()
    for spot in (Spot(index, place) for place in range(trick.size)):
        if card := trick.cards.get(spot):
            face = replace(painter.moving(card), action=do.LabChoose(name_of(spot)))
            if spot == trick.chosen:
                name = words.phrase("lab.chosen", name=face.name)
                face = replace(face, style=f"{face.style} chosen", name=name)
            cards.append(face)
        else:
            cards.append(group("slot next", Text("?")) if spot == trick.target else group("slot"))
    return group(
        f"place {mark}",
        Text(place_name(words, index), "order"),
        group("cards", cards, painter.mark(mark)),
        Painter(words).bark(trick.plays, index),
    )


def tools(lab: Lab) -> Group:
    words, plays, spot = lab.visit.words, lab.trick.plays, lab.trick.current
    index = spot.play if spot else 0

    def tool(name: str, icon: str, action: Action, *, is_idle: bool = not spot) -> Button:
        style = "tool rapid" if name in ("earlier", "later") else "tool"
        return Button(words(f"lab.{name}"), action, "", style, icon, disabled=is_idle)

    return group(
        "lab-tools",
        tool("earlier", "back", do.LabMove(-1), is_idle=index == 0),
        tool("later", "forward", do.LabMove(1), is_idle=index >= len(plays) - 1),
        replace(tool("bark", "brand", do.LabBark()), pressed=bool(spot and plays[index].barks)),
        tool("remove", "minus", do.LabRemove()),
        tool("clear", "trash", do.LabClear()),
    )


def pack(
    lab: Lab, painter: Painter, offered: Collection[Card], hint: str, winners: Collection[Card] = ()
) -> Group:
    picked = list(lab.trick.cards.values())
    return group(
        "lab-picker",
        Text(hint, "lab-hint", icon="wins" if winners else ""),
        card_picker(painter, offered, do.LabPick, picked, winners=winners),
    )


def typing_field(lab: Lab) -> Field:
    words, typed = lab.visit.words, write_trick(lab.trick.plays)
    if lab.trouble:
        typed = lab.visit.param("trick")[:_LONGEST_KEPT]
    return Field(words("lab.type"), do.LabType(), words("lab.judge"), typed, words("lab.example"))


def hands_field(lab: Lab) -> Group:
    names = {hands: str(hands) for hands in get_args(do.Hands)}
    return choice_field(lab.visit.words("lab.hands"), names, lab.trick.hands, do.LabHands)


def size_field(lab: Lab) -> Group:
    names = {size: str(size) for size in get_args(do.Size)}
    return choice_field(lab.visit.words("lab.size"), names, lab.trick.size, do.LabSize)


def house_rules(lab: Lab) -> Group:
    words = lab.visit.words
    switches = (
        switch(words(f"rule.{rule}.title"), do.LabSwitch(name), getattr(lab.trick.house, name))
        for rule, name in HOUSE_RULES.items()
    )
    return group("lab-rules", switches, label=words("lab.house-rules"))


def uses(lab: Lab) -> Group:
    buttons = lab.host.uses(lab.visit, lab.trick)
    return group(
        "lab-uses",
        group("tags", buttons) if buttons else None,
        share(lab) if lab.trick.plays else None,
    )


def share(lab: Lab) -> Share:
    words = lab.visit.words
    return Share(lab.link_for_others, words("share.copy"), words("share.copied"))
