"""Pieces that several of the table's views draw."""

from collections.abc import Callable, Mapping

from pore.engine.errors import PoreError
from pore.engine.protocol import FinishedTrick
from pore.play.deal_review import can_review
from pore.play.match import Match
from pore.play.moments import Moment
from pore.screens.kit.actions import Action
from pore.screens.kit.aid import aided_painter
from pore.screens.kit.blocks import Button, Group, Text, group, note
from pore.screens.kit.cards import Painter, winner_marks
from pore.screens.kit.commentary import trick_headline
from pore.screens.kit.guide import Guide, guide_to
from pore.screens.kit.names import seat_name
from pore.screens.visit import Visit


def painter(visit: Visit) -> Painter:
    return aided_painter(visit)


def tool(
    label: str, icon: str, action: Action | None = None, href: str = "", *, on: bool = True
) -> Button:
    return Button(label, action, href, "tool", icon, disabled=not on)


def back(visit: Visit, href: str) -> Button:
    return Button(visit.words("back"), href=href, style="icon", icon="back")


def refusal(visit: Visit, error: PoreError) -> Group:
    """The page for a link that names no game that can be played."""
    words = visit.words
    return group(
        "page setup",
        Text(words("record.refused"), "title"),
        note("wrong", "", error.tell(words), words("record.kept")),
        Button(words("record.to-table"), href=visit.link("table"), style="primary"),
    )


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


def guide_for(visit: Visit, moment: Moment) -> Guide:
    return guide_to(visit.words, moment, french_suits=visit.settings.french_suits)


def trick_told(visit: Visit, moment: Moment, ended: FinishedTrick) -> Group:
    words, trick, guide = visit.words, ended.trick, guide_for(visit, moment)
    names = [seat_name(words, moment.view, seat, moment.viewpoint) for seat in ended.order]
    return group(
        "fields",
        group("mat", guide.painter().plays(trick, names, winner_marks(trick), moves=False)),
        Text(trick_headline(words, moment, ended), "note-title"),
        (Text(guide.tell_play(trick, index)) for index in range(len(trick.plays))),
    )


def has_review(visit: Visit, match: Match, deal: int) -> bool:
    return guide_to(visit.words, match.moment).has_coach and can_review(match, deal)
