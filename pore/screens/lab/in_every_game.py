"""The lab with every game's verdict: in full, or at a glance while cards are being picked."""

from functools import partial
from typing import get_args

from pore.classroom.lab import MOST_HANDS
from pore.engine.cards import ALL_CARDS
from pore.engine.ranking import SUIT_ORDER
from pore.family.examples import examples
from pore.language.relatives import plain
from pore.play.games import GAMES
from pore.play.games.description import ToldVerdict
from pore.screens.kit.actions import OpenDialog
from pore.screens.kit.blocks import Block, Button, Group, Text, group, note
from pore.screens.kit.controls import segments
from pore.screens.kit.relative_cards import RelativePainter
from pore.screens.visit import Dialog

from . import actions as do
from . import controls
from .state import Lab
from .verdicts import at_a_glance, verdict_dialog, verdict_tile


def parts(lab: Lab) -> list[Block]:
    return _picking(lab) if lab.shows_pack else _verdicts(lab)


def _verdict(lab: Lab, game: str) -> ToldVerdict:
    return GAMES[game].verdict(lab.visit.words, lab.trick.plays, lab.suits, lab.trick.house)


def _picking(lab: Lab) -> list[Block]:
    words, is_ready = lab.visit.words, lab.trick.can_be_compared
    painter = RelativePainter(words)
    side = group(
        "lab-controls",
        controls.pack(lab, painter, ALL_CARDS, words("picker.how")),
        controls.typing_field(lab),
        group("lab-options", controls.size_field(lab)),
        _suits(lab),
        controls.house_rules(lab),
        controls.uses(lab),
    )
    done = Button(words("lab.all-verdicts"), do.LabDone(), style="primary")
    glance = at_a_glance(words, [_verdict(lab, game) for game in GAMES]) if is_ready else None
    return [
        controls.trick_on_felt(lab, painter, MOST_HANDS, {}),
        controls.tools(lab),
        group("lab-done", done) if is_ready else group("feedback", _what_is_missing(lab)),
        group("lab-scroll", group("lab-reasons", _trouble(lab), glance), side),
    ]


def _what_is_missing(lab: Lab) -> Group:
    words, trick = lab.visit.words, lab.trick
    if trick.repeated_card:
        return note("wrong", "", plain(words)("lab.twice", card=trick.repeated_card))
    if trick.short_play is not None:
        return note("tip", "", words("lab.short", count=trick.short_play + 1, size=trick.size))
    return note("plain", "", words("lab.waiting"))


def _trouble(lab: Lab) -> Group | None:
    return note("tip", "", lab.trouble) if lab.trouble else None


def _verdicts(lab: Lab) -> list[Block]:
    words = lab.visit.words
    verdicts = [_verdict(lab, game) for game in GAMES]
    buttons = group(
        "kin-actions",
        Button(words("lab.pick-anew"), do.LabClear(), style="primary"),
        Button(words("lab.examples"), OpenDialog("lab-examples")),
        Button(words("lab.link"), OpenDialog("lab-link"), icon="link"),
    )
    below = (_trouble(lab), at_a_glance(words, verdicts), buttons, _suits(lab))
    tiles = (verdict_tile(words, each, in_pore=verdicts[0]) for each in verdicts)
    return [
        controls.trick_on_felt(lab, RelativePainter(words), len(lab.trick.plays), {}),
        _example_stepper(lab),
        group(
            "lab-scroll",
            group("lab-reasons", below, controls.typing_field(lab)),
            group("lab-controls", group("kin-verdicts", tiles)),
        ),
    ]


def _example_stepper(lab: Lab) -> Group:
    """A clicker steps through the examples, unless the lab's head has taken its keys."""
    words, shown = lab.visit.words, [lab.showing(example.trick) for example in examples()]
    tricks = [each.trick.plays for each in shown]
    if lab.trick.plays in tricks:
        place = tricks.index(lab.trick.plays)
        title = lab.visit.say(examples()[place])
        before, after = shown[place - 1], shown[(place + 1) % len(shown)]
    else:
        title, before, after = words("lab.own-trick"), shown[-1], shown[0]

    def step(name: str, to: Lab, icon: str, *keys: str) -> Button:
        return Button(words(f"lab.{name}"), href=to.link, style="icon", icon=icon, keys=keys)

    return group(
        "lab-tools lab-stepper",
        step("previous", before, "back", "ArrowLeft", "PageUp"),
        Text(title, "kin-example"),
        step("next", after, "forward", "ArrowRight", "PageDown"),
    )


def _suits(lab: Lab) -> Group:
    names = {suit: suit.symbol for suit in SUIT_ORDER}
    rows = []
    for place in get_args(do.SuitPlace):
        label = lab.visit.words("lab.second-suit" if place else "lab.first-suit")
        suits = segments(label, names, lab.suits[place], partial(do.LabSuit, place))
        rows.append(group("kin-chosen", Text(label, "label"), suits))
    return group("kin-suits", rows)


def why_dialog(lab: Lab) -> Dialog:
    game = lab.visit.subject
    if game not in GAMES or not lab.trick.can_be_compared:
        return examples_dialog(lab)
    return verdict_dialog(lab.visit, _verdict(lab, game), lab.trick.plays)


def examples_dialog(lab: Lab) -> Dialog:
    visit, painter = lab.visit, RelativePainter(lab.visit.words)
    tiles = (
        group(
            "tile",
            group("cover", painter.row(example.trick, "fanned")),
            group("tile-text", Text(visit.say(example), "tile-title")),
            href=lab.showing(example.trick).link,
        )
        for example in examples()
    )
    return Dialog(visit.words("lab.examples"), group("tiles kin-examples", tiles))


def link_dialog(lab: Lab) -> Dialog:
    return Dialog(lab.visit.words("lab.link-title"), controls.share(lab))
