"""The setup's list of games, and its fields when a relative is chosen."""

from collections.abc import Iterable

from pore.family.facts import games
from pore.family.judge import PORE
from pore.family.variants import VARIANTS
from pore.language.words import Words
from pore.play.match import RELATIVES_LEVELS, Setup, level_for
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Button, Children, Group, Text, group
from pore.screens.kit.controls import choice_field
from pore.screens.kit.tiles import tile_text
from pore.screens.visit import Dialog, Visit

from .state import chosen_setup


class ChooseGame(Action):
    game: str
    players: int | None = None


class ChooseSetup(Action):
    name: str
    value: str | bool


def setup_field(
    words: Words, name: str, values: Iterable[str], current: str, *below: Children
) -> Group:
    label = words(f"setup.{name}.label")
    names = {value: words(f"setup.{name}.{value}.name") for value in values}
    return choice_field(label, names, current, lambda value: ChooseSetup(name, value), *below)


def game_buttons(words: Words, current: str, style: str = "plain") -> list[Button]:
    return [
        Button(
            games()[game].name.in_language(words.language),
            ChooseGame(game),
            style=style,
            icon="right" if game == current else "",
            pressed=game == current,
        )
        for game in (PORE, *VARIANTS)
    ]


def games_dialog(visit: Visit) -> Dialog:
    words = visit.words
    buttons = group("table-menu", game_buttons(words, chosen_setup(visit).game))
    return Dialog.of(words("relative.setup.games"), Text(words("relative.setup.about")), buttons)


def game_tile(visit: Visit, game: str) -> Group:
    words, facts = visit.words, games()[game]
    name, summary = (each.in_language(words.language) for each in (facts.name, facts.summary))
    rules = Text(words("nav.rules"), "link")
    return group("tile", tile_text(name, summary), rules, href=visit.link("family", game=game))


def fields(words: Words, setup: Setup) -> list[Group]:
    rules, label = setup.rules_of_game(), words("setup.table.label")
    tables = {n: words.count(n, "player") for n in sorted(VARIANTS[setup.game].tables)}
    return [
        choice_field(label, tables, rules.seats, lambda seats: ChooseGame(setup.game, seats)),
        setup_field(words, "length", ("deal", "full"), "deal" if rules.single_deal else "full"),
        setup_field(words, "bot", RELATIVES_LEVELS, level_for(rules, setup.bot)),
    ]
