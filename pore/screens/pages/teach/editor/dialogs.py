"""Choosing a kind of step, or one value of a step's setting."""

from functools import partial

from pore.classroom.editing.plain import word_at
from pore.classroom.editing.steps import kinds_for
from pore.screens.kit.blocks import Group, Text, group
from pore.screens.kit.controls import segments
from pore.screens.visit import Dialog, Visit

from .actions import EditAdd, EditChoose
from .bench import Bench, bench_of
from .wording import choices_for


def kind_tiles(bench: Bench) -> Group:
    words = bench.visit.words
    tiles = (
        group(
            "edit-tile",
            Text(words(f"edit.kind.{kind}.name"), "label"),
            Text(words(f"edit.kind.{kind}.about"), "small"),
            action=EditAdd(kind, len(bench.steps)),
        )
        for kind in kinds_for(bench.draft.data)
    )
    return group("edit-tiles", tiles)


def kinds(visit: Visit) -> Dialog:
    bench = bench_of(visit)
    return Dialog(visit.words("edit.add"), kind_tiles(bench) if bench else group(""))


def choices(visit: Visit) -> Dialog:
    words, bench, key = visit.words, bench_of(visit), visit.subject
    if not bench or not (offered := choices_for(words, bench.part, key)):
        return Dialog(words("teach.edit.title"), group(""))
    current = next((each for each in offered if each.lower() == word_at(bench.part, key)), None)
    buttons = segments("", offered, current, partial(EditChoose, bench.part_id, key), "stacked")
    return Dialog(words(f"edit.choice.{key}"), buttons)
