"""What each of the editor's controls makes of a step. What no control offers changes nothing."""

import re

from pore.content.fields import MAX_TEXT, HouseRules
from pore.content.loose_spelling import folded
from pore.content.steps.sort import GROUPS
from pore.language.words import Language

from .file_data import Data, list_at, put, with_text
from .steps import reset

SWITCHES = {name: rule.default for name, rule in HouseRules.model_fields.items()} | {"badges": True}
MOST_FIGURE = 12
_TEXTS = re.compile(
    r"title|summary|note|(moves\.\d{1,3}\.)?text|show\.[0-3]\.label|options\.[0-3]\.(text|why)"
)
_PART_SWITCHES = re.compile(r"show\.[0-3]\.ranked|options\.[0-3]\.right")


def with_written(part: Data, path: str, language: Language, text: str) -> Data:
    return with_text(part, path, language, text[:MAX_TEXT]) if _TEXTS.fullmatch(path) else part


def with_switch(step: Data, path: str, *, is_on: bool) -> Data:
    if path not in SWITCHES and not _PART_SWITCHES.fullmatch(path):
        return step
    word = None if is_on == SWITCHES.get(path, False) else str(is_on).lower()
    return reset(step, path, word) if path in HouseRules.model_fields else put(step, path, word)


def with_group_toggled(step: Data, name: str) -> Data:
    if name not in GROUPS:
        return step
    groups = [folded(str(each)) for each in list_at(step, "into")]
    others = [each for each in groups if each != name]
    return reset(step, "into", others if name in groups else [*groups, name])


def with_figure(step: Data, key: str, side: int, value: int) -> Data:
    if not 0 <= value <= MOST_FIGURE:
        return step
    return reset(step, key, put(list_at(step, key), str(side), str(value)))


def with_option_toggled(step: Data, index: int) -> Data:
    """An option that is there is removed, and the one after the last is added."""
    is_there = index < len(list_at(step, "options"))
    return dict(put(step, f"options.{index}", None if is_there else {}))


def without_key(step: Data, key: str) -> Data:
    if key in ("id", "kind"):
        return step
    return {name: value for name, value in step.items() if name != key}
