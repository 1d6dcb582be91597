"""What a tap asks for. Each kind is a class, and is checked once, as it comes from the browser.

An action travels as a list: its name, and then its fields in order. Fields at the end that have
their defaults are left out, which is where a Field adds its text and an Upload its file.
"""

import re
from base64 import b64decode
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache
from typing import Annotated, Any, ClassVar, dataclass_transform

from pydantic import PlainValidator, TypeAdapter, ValidationError

from pore.engine.cards import Card
from pore.engine.notation import parse_card
from pore.language.users_text import clean_text

MAX_UPLOAD_BYTES = 2_000_000

_KINDS: dict[str, type["Action"]] = {}


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Action:
    """An action is what a tap sends.

    `class GoOn(Action)` is named go-on, unless it is given a `name`. No two actions share a name.
    """

    NAME: ClassVar[str]

    def __init_subclass__(cls, name: str = "") -> None:
        dataclass(frozen=True)(cls)
        cls.NAME = name or re.sub("(?<!^)(?=[A-Z])", "-", cls.__name__).lower()
        if _KINDS.setdefault(cls.NAME, cls) is not cls:
            raise TypeError(f"{cls} and {_KINDS[cls.NAME]} are both named {cls.NAME}")

    def as_list(self) -> list[object]:
        values, defaults = list(vars(self).values()), _defaults(self.NAME)
        while values and values[-1] == defaults[len(values) - 1]:
            values.pop()
        return [self.NAME, *(str(v) if isinstance(v, Card) else v for v in values)]


def read_action(sent: Sequence[object]) -> Action | None:
    """Reads an action and cleans what was typed. It gives None if this release has no such one."""
    name, *values = (clean_text(each) if isinstance(each, str) else each for each in sent)
    kind = _KINDS.get(str(name))
    if kind is None or len(values) > len(fields(kind)):
        return None
    try:
        named = zip((field.name for field in fields(kind)), values, strict=False)
        return _adapter(kind.NAME).validate_python(dict(named))
    except ValidationError:
        return None


@cache
def _defaults(name: str) -> list[Any]:
    return [field.default for field in fields(_KINDS[name])]


@cache
def _adapter(name: str) -> TypeAdapter[Action]:
    return TypeAdapter(_KINDS[name])


def _file_content(encoded: object) -> bytes | None:
    try:
        content = b64decode(str(encoded), validate=True)
    except ValueError:
        return None
    return content if len(content) <= MAX_UPLOAD_BYTES else None


AnyCard = Annotated[Card, PlainValidator(lambda text: parse_card(str(text)))]
FileContent = Annotated[bytes | None, PlainValidator(_file_content)]  # None: too large to send


class OpenDialog(Action, name="open"):
    dialog: str
    subject: str = ""


class CloseDialog(Action, name="close"):
    pass


class ChangeSetting(Action, name="set"):
    name: str
    value: str | bool


class Fullscreen(Action):
    """Switches to full screen, which the browser does without asking the server."""


class SkipBeat(Action):
    """Cuts short the beat on show, which the browser does without asking the server."""


class Redraw(Action):
    """Does nothing, so that the screen is drawn as things stand now."""


class OpenFile(Action):
    filename: str = ""
    content: FileContent = None
