"""The tools and keys that slides of every kind share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from pore.classroom.lab import LabTrick
from pore.content.fields import HouseRules
from pore.engine.rules import unusual
from pore.engine.trick import Trick
from pore.screens.kit.blocks import Block, Button
from pore.screens.kit.departures import Depart, as_detour
from pore.screens.kit.presenter_tools import tool
from pore.screens.visit import Visit

from .class_opening import open_button


@dataclass(frozen=True)
class Phones:
    """Holds what a live class adds to a slide."""

    votes: Mapping[str, int] = field(default_factory=dict)  # They are for the last answer revealed.
    status: Block | None = None  # It stands beside the felt.
    bar: Sequence[Block] = ()  # These stand in the projector's bar.
    lobby: str = ""  # This link leads to the class's code.
    cut_off: Block | None = None  # It says that the phones cannot reach the class.


NO_PHONES = Phones()


def sharing_tools(visit: Visit, share: Depart | None, lobby: str) -> list[Button]:
    """In a class, the class's code takes the place of the link's."""
    if lobby:
        return [tool(visit.words("live.tool"), "qr", "q", href=lobby)]
    tools = [tool(visit.words("share.tool"), "qr", "q", share, share.to)] if share else []
    if opening := open_button(visit):
        tools.append(tool(opening.label, opening.icon, "l", opening.action))
    return tools


def lab_tool(visit: Visit, trick: Trick, here: str) -> Button:
    """Takes the trick to the lab, from which a clicker comes back to `here`."""
    typed = LabTrick.typed(str(trick), HouseRules(**unusual(trick.rules)))
    link = visit.link("teach", view="lab", **replace(typed, hands=trick.rules.seats).params)
    lab = as_detour(visit, Depart(link), here)
    return tool(visit.words("present.what-if"), "puzzles", "w", lab, lab.to)
