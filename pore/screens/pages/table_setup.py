"""Choosing a table, a length, bots and house rules."""

from contextlib import suppress

from pore.bots import LEVELS
from pore.engine.rulebook import HOUSE_RULES
from pore.engine.rules import CHAIN_SEATS, FULL_COUNTERS, TABLES
from pore.training.match import SHORT_GAME_COUNTERS, Setup

from ..blocks import Block, Button, Group, Text, group
from ..visit import Dialog, Visit

SETUP_KEY = "table-setup"
_CHOICES = {"table": tuple(TABLES), "length": ("deal", "short", "full"), "bot": tuple(LEVELS)}


def chosen_setup(visit: Visit) -> Setup:
    return visit.store.read(SETUP_KEY, Setup) or Setup()


def choose(visit: Visit, name: str, value: str) -> None:
    wanted = chosen_setup(visit).model_dump() | {name: value}
    if name == "table" and value in TABLES and TABLES[value].seats != CHAIN_SEATS:
        wanted["chain"] = False
    with suppress(ValueError):  # Only an outdated page offers something impossible.
        visit.store.write(SETUP_KEY, Setup.model_validate(wanted))


def draw(visit: Visit, *, can_resume: bool) -> Block:
    words, setup = visit.words, chosen_setup(visit)
    changed = [
        words(f"setup.changed.{name}")
        for name in HOUSE_RULES.values()
        if getattr(setup, name) != getattr(Setup(), name)
    ]
    house_rules = group(
        "tile",
        group(
            "tile-text",
            Text(words("setup.house-rules"), "tile-title"),
            Text(" ".join(changed) or words("setup.standard"), "small"),
        ),
        Text(words("setup.change"), "link"),
        action=("open", "house-rules"),
    )
    return group(
        "page setup",
        Text(words("setup.title"), "title"),
        (_choice(visit, setup, name) for name in _CHOICES),
        house_rules,
        group(
            "buttons",
            Button(words("setup.resume"), ("resume",)) if can_resume else None,
            Button(words("setup.start"), ("start",), style="primary"),
        ),
    )


def _choice(visit: Visit, setup: Setup, name: str) -> Group:
    words, current = visit.words, getattr(setup, name)
    buttons = (
        Button(
            words(f"setup.{name}.{v}.name"), ("choose", name, v), "", "segment", "", v == current
        )
        for v in _CHOICES[name]
    )
    counters = SHORT_GAME_COUNTERS if setup.length == "short" else FULL_COUNTERS
    return group(
        "field",
        Text(words(f"setup.{name}.label"), "label"),
        group("segments", buttons, label=words(f"setup.{name}.label")),
        Text(words(f"setup.{name}.{current}.about", count=counters), "small"),
    )


def house_rules_dialog(visit: Visit) -> Dialog:
    words, setup, fields = visit.words, chosen_setup(visit), []
    for rule, name in HOUSE_RULES.items():
        is_on = getattr(setup, name)
        lacks_hands = name == "chain" and setup.rules().seats != CHAIN_SEATS
        switch = Button(
            words(f"rule.{rule}.title"),
            ("choose", name, str(not is_on)),
            style="switch",
            pressed=is_on,
            disabled=lacks_hands,
        )
        about = words("setup.chain-needs-four" if lacks_hands else f"rule.{rule}.text")
        fields.append(group("field", switch, Text(about, "small")))
    return Dialog(words("setup.house-rules"), group("fields", fields))
