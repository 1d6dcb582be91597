"""The ways to train as tiles, and the one that is suggested next."""

from dataclasses import replace

from pore.screens.kit.blocks import Group, Text, group
from pore.screens.kit.due import mode_tile, practise_tile, status_of_test
from pore.screens.kit.tiles import emblem, tile
from pore.screens.visit import Visit
from pore.training.practice.suggestion import Way, suggested_way


def _tiles(visit: Visit) -> dict[Way, Group]:
    words, href = visit.words, visit.link("learn", mode="test")
    status = status_of_test(visit)
    return {
        "practise": practise_tile(visit),
        "checkup": mode_tile(visit, "checkup"),
        "test": tile(emblem("hand"), words("test.title"), words("test.about"), href, status),
        "sprint": mode_tile(visit, "sprint"),
    }


def ways_to_train(visit: Visit) -> list[Group]:
    words, tiles = visit.words, _tiles(visit)
    suggested = replace(tiles.pop(suggested_way(visit.learner)), style="tile suggested")
    others = group("tiles ways", tiles.values(), mode_tile(visit, "daily"))
    return [
        group("chapter", Text(words("train.suggested"), "label"), suggested),
        group("chapter", Text(words("train.others"), "label"), others),
    ]
