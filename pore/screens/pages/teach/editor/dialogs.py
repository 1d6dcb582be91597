"""Choosing a kind of step, or one value of a step's setting."""

from functools import partial

from pore.classroom.editing.file_data import word_at
from pore.classroom.editing.steps import kinds_for
from pore.screens.kit.blocks import Group, Text, group
from pore.screens.kit.controls import segments
from pore.screens.visit import Dialog, Visit

from .actions import EditAdd, EditChoose
from .editing import Editing, editing_of
from .wording import choices_for


def kind_tiles(editing: Editing) -> Group:
    words = editing.visit.words
    tiles = (
        group(
            "edit-tile",
            Text(words(f"edit.kind.{kind}.name"), "label"),
            Text(words(f"edit.kind.{kind}.about"), "small"),
            action=EditAdd(kind, len(editing.steps)),
        )
        for kind in kinds_for(editing.draft.data)
    )
    return group("edit-tiles", tiles)


def kinds(visit: Visit) -> Dialog:
    editing = editing_of(visit)
    return Dialog(visit.words("edit.add"), kind_tiles(editing) if editing else group(""))


def choices(visit: Visit) -> Dialog:
    words, editing, key = visit.words, editing_of(visit), visit.subject
    if not editing or not (offered := choices_for(words, editing.part, key)):
        return Dialog(words("teach.edit.title"), group(""))
    current = next((each for each in offered if each.lower() == word_at(editing.part, key)), None)
    buttons = segments("", offered, current, partial(EditChoose, editing.part_id, key), "stacked")
    return Dialog(words(f"edit.choice.{key}"), buttons)
