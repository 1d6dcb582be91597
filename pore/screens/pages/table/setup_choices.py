"""The choice of a game and of its table, length and bots, alone or with friends."""

from functools import partial

from pore.language.words import Words
from pore.play.games import GAMES
from pore.play.games.description import SetupChoice
from pore.play.table_choices import chosen_setup
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Button, Children, Group, Text, group
from pore.screens.kit.controls import choice_field
from pore.screens.kit.tiles import tile_text
from pore.screens.visit import Dialog, Visit


class ChooseGame(Action):
    game: str
    players: int | None = None


class ChooseSetup(Action):
    name: str
    value: str | bool


def setup_field(choice: SetupChoice, *below: Children) -> Group:
    choose = partial(ChooseSetup, choice.field)
    return choice_field(choice.label, choice.names, choice.current, choose, *below)


def game_buttons(words: Words, current: str, style: str = "plain") -> list[Button]:
    return [
        Button(
            description.name(words),
            ChooseGame(game),
            style=style,
            icon="right" if game == current else "",
            pressed=game == current,
        )
        for game, description in GAMES.items()
    ]


def games_dialog(visit: Visit) -> Dialog:
    words = visit.words
    buttons = group("table-menu", game_buttons(words, chosen_setup(visit.store).game))
    return Dialog.of(words("relative.setup.games"), Text(words("relative.setup.about")), buttons)


def game_tile(visit: Visit, game: str) -> Group:
    words, facts = visit.words, GAMES[game].facts
    name, summary = (each.in_language(words.language) for each in (facts.name, facts.summary))
    rules = Text(words("nav.rules"), "link")
    return group("tile", tile_text(name, summary), rules, href=visit.link("family", game=game))
