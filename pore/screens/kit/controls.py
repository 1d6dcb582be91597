"""Ways to choose: one of a few values, or on and off."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from .actions import Action
from .blocks import Button, Children, Group, Text, group

V = TypeVar("V")
Tap = Callable[[V], Action | str]  # a value's action, or its link


def segments(
    label: str, names: Mapping[V, str], current: object, tap: Tap[V], style: str = ""
) -> Group:
    def segment(value: V) -> Button:
        action, href = (None, to) if isinstance(to := tap(value), str) else (to, "")
        return Button(names[value], action, href, "segment", pressed=value == current)

    return group(f"segments {style}".strip(), map(segment, names), label=label)


def choice_field(
    label: str,
    names: Mapping[V, str],
    current: object,
    tap: Tap[V],
    *below: Children,
    style: str = "",
) -> Group:
    choice = segments(label, names, current, tap, style)
    return group("field", Text(label, "label"), choice, *below)


def switch(label: str, action: Action, is_on: bool, *, disabled: bool = False) -> Button:
    return Button(label, action, style="switch", pressed=is_on, disabled=disabled)


def explained(control: Button, about: str) -> Group:
    return group("field", control, Text(about, "small"))
