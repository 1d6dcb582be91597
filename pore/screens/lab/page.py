"""The lab as a page: its head, and what each tap does to the address."""

from collections.abc import Callable
from dataclasses import replace

from pore.classroom.lab import LabTrick
from pore.content.fields import HouseRules
from pore.engine.errors import PoreError
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Group, Text, group
from pore.screens.kit.controls import segments
from pore.screens.kit.departures import back_button
from pore.screens.kit.effects import Effects, Goto, Notice
from pore.screens.kit.presenter_tools import ranking_tool
from pore.screens.visit import Dialog, Page, Visit
from pore.screens.ways_back import BACK_KEYS, FORWARD_KEYS

from . import actions as do
from . import in_every_game, in_pore
from .state import IN_EVERY_GAME, IN_PORE, Lab, LabHost


def lab_page(host: LabHost) -> Page:
    def dialog(draw: Callable[[Lab], Dialog]) -> Callable[[Visit], Dialog]:
        return lambda visit: draw(Lab.at(visit, host))

    return Page(
        lambda visit: _draw(Lab.at(visit, host)),
        lambda visit, action: _act(Lab.at(visit, host), action),
        {
            "lab-why": dialog(in_every_game.why_dialog),
            "lab-examples": dialog(in_every_game.examples_dialog),
            "lab-link": dialog(in_every_game.link_dialog),
        },
    )


def _draw(lab: Lab) -> Group:
    visit, words = lab.visit, lab.visit.words
    back = back_button(visit)
    way_out = replace(back, style="primary", keys=BACK_KEYS + FORWARD_KEYS) if back else None
    names = {games: words(f"lab.in.{games}") for games in (IN_PORE, IN_EVERY_GAME)}
    links = {games: replace(lab.put_away(), games=games).link for games in names}
    head = group(
        "lab-head",
        Text(words("teach.lab.title"), "title"),
        segments(words("lab.in.label"), names, lab.games, lambda games: links[games]),
        group("buttons", way_out) if way_out else None,
    )
    styles = ["lab", "lab-sets"] if lab.trick.size > 1 else ["lab"]
    if lab.in_every_game:
        styles.append("lab-whole-pack" if lab.shows_pack else "lab-verdicts")
    parts = in_every_game.parts(lab) if lab.in_every_game else in_pore.parts(lab)
    return group(" ".join(styles), head, group("keys-only", ranking_tool(visit)), parts)


def _act(lab: Lab, action: Action) -> Effects:
    match action:
        case do.LabSuit(place, suit):
            return [Goto(lab.with_suit(place, suit).link, replace=True)]
        case do.LabDone():
            changed = lab.put_away()
        case do.LabType(text):
            try:
                changed = replace(lab, trick=LabTrick.typed(text, lab.trick.house)).put_away()
            except PoreError as error:  # What was typed stays in its field, to be mended.
                return [Notice("wrong", (error.tell(lab.visit.words),))]
        case _:
            changed = replace(lab, trick=_edited(lab.trick, action), wants_pack=True)
    # The browser's Back returns to the last verdicts that were shown, not to each tap since.
    return [Goto(changed.link, replace=lab.shows_pack)]


def _edited(trick: LabTrick, action: Action) -> LabTrick:
    current = trick.current
    match action:
        case do.LabPick(card):
            return trick.picked(card)
        case do.LabChoose(name) if spot := trick.spot_named(name):
            return trick.toggled(spot)
        case do.LabMove(by) if current:
            return trick.moved(current, by)
        case do.LabBark() if current:
            return trick.barked(current.play)
        case do.LabRemove() if current:
            return trick.without(current)
        case do.LabClear():
            return LabTrick(house=trick.house)
        case do.LabSize(size):
            return trick.with_size(size)
        case do.LabHands(hands):
            return trick.with_hands(hands)
        case do.LabSwitch(name) if name in HouseRules.model_fields:
            return trick.switched(name)
    return trick
