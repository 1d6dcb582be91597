"""A step's cards, and the pack to tap them from."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pore.classroom.editing.piles import Pile, own_piles
from pore.classroom.editing.steps import kind_of
from pore.family.rankings import rankings
from pore.screens.kit.blocks import Block, Button, Children, Group, Text, group
from pore.screens.kit.card_picker import card_picker
from pore.screens.kit.cards import Painter
from pore.screens.kit.controls import segments
from pore.screens.kit.relative_cards import painter_for

from .actions import EditBark, EditCard, EditClear, EditPass, EditPile, EditSize
from .editing import Editing

_SIZES = {size: str(size) for size in range(1, 4)}


def pile_box(editing: Editing, pile: Pile, *extras: Children) -> Group:
    words, part, is_open = editing.visit.words, editing.part_id, pile.path == editing.open_pile
    is_so_far = pile.name == "trick" and kind_of(pile.step) in ("play", "allowed")
    name = words(f"edit.pile.{'so-far' if is_so_far else pile.name}")
    painter = painter_for(editing.visit, pile.game)
    choose = words("edit.change-cards" if pile.cards else "edit.choose-cards")
    head = group(
        "edit-pile-head",
        Text(name, "label"),
        None if is_open else Button(choose, EditPile(part, pile.path), style="quiet"),
        Button(words("lab.clear"), EditClear(part, pile.path), style="icon", icon="trash")
        if pile.plays or extras
        else None,
    )
    places = list(_places(editing, pile, painter, is_open=is_open))
    return group(
        "edit-pile edit-open" if is_open else "edit-pile",
        head,
        group("mat edit-mat", places) if places else None,
        _pack(editing, pile, painter) if is_open else None,
        _sizes(editing, pile) if is_open and pile.name == "trick" else None,
        *extras,
        label=name,
    )


def _places(editing: Editing, pile: Pile, painter: Painter, *, is_open: bool) -> Iterator[Group]:
    words, part, desk = editing.visit.words, editing.part_id, editing.desk
    slot = group("slot next", Text("", icon="new"))
    upcoming = pile.next_play(desk) if is_open else None
    for index, play in enumerate(pile.plays):
        if index == upcoming:
            yield group("edit-play", slot)
        faces: list[Block] = [
            replace(
                face := painter.face(card),
                name=words("edit.take-back", name=face.name),
                action=EditCard(part, pile.path, card),
            )
            for card in play.cards
        ]
        is_short = is_open and pile.name == "trick" and index == pile.short_play(desk)
        tool = None
        if not play.cards:
            tool = Button(
                words("edit.pass"), EditPass(part, pile.path, index), "", "quiet", "close"
            )
        elif pile.name in ("trick", "play") and (play.barks or pile.can_bark(index)):
            label = words("edit.announce" if pile.game else "lab.bark")
            tool = Button(label, EditBark(part, pile.path, index), "", "quiet", pressed=play.barks)
        yield group("edit-play", group("cards", faces, slot if is_short else None), tool)
    if upcoming == len(pile.plays):
        yield group("edit-play", slot)


def _pack(editing: Editing, pile: Pile, painter: Painter) -> Group:
    words, own = editing.visit.words, own_piles(pile.step)
    rivals = [each for each in own if {each.name, pile.name} == {"hand", "trick"}]
    in_use = {card: words.phrase("edit.in-use") for each in rivals for card in each.cards}
    tap = partial(EditCard, editing.part_id, pile.path)
    hint = Text(words("picker.how" if pile.offered else "edit.needs.hand"), "small")
    pack = card_picker(painter, pile.offered, tap, pile.cards, elsewhere=in_use)
    return group("field", hint, pack)


def _sizes(editing: Editing, pile: Pile) -> Group:
    words, part, size = editing.visit.words, editing.part_id, pile.size(editing.desk)
    sizes = segments(words("lab.size"), _SIZES, size, partial(EditSize, part, pile.path))
    has_passes = pile.game is not None and rankings()[pile.game].must_beat
    add_pass = Button(words("edit.pass"), EditPass(part, pile.path, len(pile.plays)), icon="new")
    return group(
        "edit-line",
        Text(words("lab.size")),
        sizes,
        add_pass if has_passes and 0 < len(pile.plays) < pile.most else None,
    )
