"""The few kinds of thing that the card table can draw. web/blocks.js is their other half.

`style` is a list of CSS class names, without their `p-` prefix. All text is drawn as text:
only **bold** and card symbols such as J♣ are dressed up.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pore.language.users_text import has_right_to_left

from .actions import MAX_UPLOAD_BYTES, Action

_UNDRESSED = str.maketrans({"*": "*\u2060"} | {suit: f"\u2060{suit}" for suit in "♣♠♥♦"})
_LISTS, _NUMBERS, _PLAIN = (tuple, list), {int, float}, {str, bool, int, float, dict}


@dataclass(frozen=True)
class Text:
    text: str
    style: str = "body"
    icon: str = ""


@dataclass(frozen=True)
class Button:
    label: str
    action: Action | None = None
    href: str = ""
    style: str = "plain"
    icon: str = ""
    pressed: bool | None = None
    disabled: bool = False
    keys: tuple[str, ...] = ()  # KeyboardEvent.key values that press it from anywhere on the page


@dataclass(frozen=True)
class Face:
    card: str  # in notation, or "back"
    name: str = ""
    badge: str = ""
    style: str = ""
    action: Action | None = None
    selectable: bool = False
    moves: bool = False  # it glides to wherever it is drawn next
    origin: str = ""  # the anchor that it arrives from
    exit: str = ""  # the anchor that it leaves for
    caption: str = ""  # printed across its foot


@dataclass(frozen=True)
class Meter:
    value: int
    total: int
    label: str
    style: str = "pips"


@dataclass(frozen=True)
class SelectionButton:
    cards: tuple[str, ...]
    label: str
    action: Action
    style: str = "primary"


@dataclass(frozen=True)
class Confirm:
    """Shows a button for each option that the selected cards make."""

    options: tuple[SelectionButton, ...]
    waiting: str


@dataclass(frozen=True)
class Field:
    """Shows a line to type in. Enter, or its button, sends `action` with the text added to it."""

    label: str
    action: Action
    submit: str
    value: str = ""
    placeholder: str = ""
    is_setting: bool = False  # it is also sent before a tap on anything else
    is_number: bool = False  # a phone offers its number pad
    is_date: bool = False  # The browser offers its calendar, and sends a date such as 2027-01-31.


@dataclass(frozen=True)
class Writing:
    """Shows a box for sentences, and sends `action` with the text whenever the typing pauses.

    After the text comes whether it was typed in another tab, which closed before sending it.
    """

    label: str
    action: Action  # It names all that the text is for, so that it can be sent from another screen.
    value: str = ""
    placeholder: str = ""


@dataclass(frozen=True)
class Shape:
    """Draws an svg, g, path, circle, rect, line, text or use element. `href` makes it a link."""

    tag: str
    attributes: dict[str, str | float] = field(default_factory=dict)
    children: tuple["Shape", ...] = ()
    text: str = ""
    style: str = ""
    href: str = ""


@dataclass(frozen=True)
class Upload:
    """Sends `action` with the chosen file's name and content added; see `actions.FileContent`."""

    label: str
    action: Action
    limit: int = MAX_UPLOAD_BYTES


@dataclass(frozen=True)
class Share:
    """Shows a link in full, with a button that copies it."""

    href: str
    label: str
    copied: str
    text: str = ""  # It is shown and copied before the link.


@dataclass(frozen=True)
class Countdown:
    seconds: float
    action: Action  # sent when the time is up
    needs_pointer: bool = False  # It stands still for a keyboard or a screen reader.


@dataclass(frozen=True)
class Watch:
    """Shows nothing, but asks for the screen again when a room's log grows past `length`."""

    channel: str
    every_event: bool  # or only those that concern every member
    length: int


@dataclass(frozen=True)
class Chart:
    """Draws a line through points from (0, 0) at the bottom left to (1, 1), with end labels."""

    points: tuple[tuple[float, float], ...]
    x_labels: tuple[str, str]
    y_labels: tuple[str, str]
    label: str


@dataclass(frozen=True)
class Group:
    style: str
    children: tuple["Block", ...]
    label: str = ""
    action: Action | None = None
    href: str = ""
    anchor: str = ""
    sizes: dict[str, float] = field(default_factory=dict)  # CSS variables


Control = Button | Confirm | Field | Writing | Upload | Share | Countdown | Watch
Block = Text | Face | Meter | Chart | Shape | Group | Control
Children = Block | Iterable[Block | None] | None


def group(
    style: str,
    *children: Children,
    label: str = "",
    action: Action | None = None,
    href: str = "",
    anchor: str = "",
    **sizes: float,
) -> Group:
    """Makes a Group from blocks and iterables of blocks, leaving out every None."""
    blocks: list[Block] = []
    for child in children:
        if isinstance(child, Block):
            blocks.append(child)
        elif child is not None:
            blocks += [block for block in child if block is not None]
    return Group(style, tuple(blocks), label, action, href, anchor, sizes)


def verbatim(text: str) -> str:
    """Protects someone's own text, so that nothing in it is taken for **bold** or a card.

    Arabic or Hebrew is isolated, so that it cannot reorder the sentence that it is put into.
    """
    undressed = text.translate(_UNDRESSED)
    return f"\u2068{undressed}\u2069" if has_right_to_left(text) else undressed


def note(tone: str, title: str, *lines: str) -> Group:
    """Makes a box of feedback. `tone` is right, wrong, tip or plain."""
    heading = Text(title, "note-title", icon="" if tone == "plain" else tone) if title else None
    return group(f"note {tone}", heading, (Text(line) for line in lines if line))


def as_json(value: object) -> object:
    """Turns blocks into dicts without their empty fields.

    It runs on every block of every screen.
    """
    if isinstance(value, _LISTS):
        return [as_json(item) for item in value]
    if isinstance(value, Action):
        return value.as_list()
    if not hasattr(value, "__dataclass_fields__"):
        return value
    fields: dict[str, object] = {"kind": type(value).__name__}
    for name, item in vars(value).items():
        if item:
            fields[name] = item if type(item) in _PLAIN else as_json(item)
        elif name == "pressed" or type(item) in _NUMBERS:
            fields[name] = item
    return fields
