"""Pieces that several of the table's views draw."""

from collections.abc import Callable, Mapping

from pore.engine.events import TrickEnded
from pore.language.verdicts import tell_step
from pore.play.moments import Viewpoint
from pore.screens.kit.blocks import Action, Button, Group, Text, group
from pore.screens.kit.cards import Painter, winner_marks
from pore.screens.kit.commentary import trick_headline
from pore.screens.kit.names import seat_name
from pore.screens.visit import Dialog, Visit


def painter(visit: Visit) -> Painter:
    return Painter(visit.words, visit.settings.badges)


def tool(label: str, icon: str, action: Action = (), href: str = "", *, on: bool = True) -> Button:
    return Button(label, action, href, "tool", icon, disabled=not on)


def back(visit: Visit, href: str) -> Button:
    return Button(visit.words("back"), href=href, style="icon", icon="back")


def segments(
    label: str, names: Mapping[str, str], current: str, action: Callable[[str], Action]
) -> Group:
    buttons = (
        Button(name, action(value), style="segment", pressed=value == current)
        for value, name in names.items()
    )
    return group("segments", buttons, label=label)


def row(label: str, control: Group) -> Group:
    return group("table-row", Text(label, "label"), control)


def last_trick_dialog(visit: Visit, ended: TrickEnded | None, viewpoint: Viewpoint) -> Dialog:
    words = visit.words
    if ended is None:
        return Dialog(words("table.last-trick"), group("fields"))
    trick, rules = ended.trick, ended.trick.rules
    seats = rules.clockwise_from(ended.leader)
    names = {index: seat_name(words, rules, seat, viewpoint) for index, seat in enumerate(seats)}
    body = group(
        "fields",
        group("mat", Painter(words).trick(trick, winner_marks(trick), moves=False, names=names)),
        Text(trick_headline(words, rules, ended, viewpoint), "note-title"),
        (Text(tell_step(words, trick, index)) for index in range(len(trick.steps))),
    )
    return Dialog(words("table.last-trick"), body)
