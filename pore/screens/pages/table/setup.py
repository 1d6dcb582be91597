"""Choosing a game, a table, a length, bots and house rules. The sandbox is one tap further."""

from typing import Literal

from pore.bots import LEVELS
from pore.engine.rulebook import HOUSE_RULES
from pore.engine.rules import CHAIN_SEATS, FULL_COUNTERS, TABLES, unusual
from pore.family.judge import PORE
from pore.play.match import LENGTHS, SETUP_KEY, SHORT_GAME_COUNTERS, Match, Setup
from pore.play.records import GameRecord
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, Button, Group, Text, group
from pore.screens.kit.controls import explained, switch
from pore.screens.kit.effects import CLOSE, Effects
from pore.screens.kit.tiles import chooser, tile_text
from pore.screens.visit import Dialog, Page, Visit
from pore.training.progress.past_games import past_games

from . import menu, opponents, playing, relative_setup, replacing, sharing, with_people
from .relative_setup import ChooseSetup, setup_field
from .state import changed, chosen_setup, current_match, fresh_seed, set_choosing

CHOICES = {"table": tuple(TABLES), "length": LENGTHS, "bot": tuple(LEVELS)}


class ResumeGame(Action):
    pass


class StartGame(Action):
    seats: Literal["usual", "all", "watch"] = "usual"


def with_choice(setup: Setup, name: str, value: str | bool) -> Setup:
    lacks_hands = name == "table" and value in TABLES and TABLES[str(value)].seats != CHAIN_SEATS
    values = {name: value} | ({"chain": False} if lacks_hands else {})
    return changed(setup, **values)


def choose(visit: Visit, name: str, value: str | bool) -> None:
    visit.store.write(SETUP_KEY, with_choice(chosen_setup(visit), name, value))


def house_rules_tile(visit: Visit) -> Group:
    words, setup = visit.words, chosen_setup(visit)
    changes = " ".join(words(f"setup.changed.{name}") for name in unusual(setup))
    text = tile_text(words("setup.house-rules"), changes or words("setup.standard"))
    return chooser(words, text, "house-rules")


def _act(visit: Visit, action: Action) -> Effects:
    match action:
        case ChooseSetup(name, value):
            choose(visit, name, value)
        case relative_setup.ChooseGame(game, players):
            visit.store.write(SETUP_KEY, changed(chosen_setup(visit), game=game, players=players))
            return (CLOSE,)
        case with_people.InviteFriends():
            return with_people.invite(visit, action)
        case ResumeGame():
            set_choosing(visit, False)
        case StartGame(how):
            setup = chosen_setup(visit)
            record = GameRecord(setup.rules_of_game(), fresh_seed())
            seats = {"watch": (), "all": tuple(range(record.rules.seats))}.get(how)
            return playing.begin(visit, Match(line=record, bot=setup.bot, seats=seats))
        case _:
            return menu.act(visit, action)
    return ()


def _draw(visit: Visit) -> Block:
    words, setup, match = visit.words, chosen_setup(visit), current_match(visit)
    sandbox = Button(words("sandbox.title"), OpenDialog("sandbox"), style="quiet", icon="more")
    games = Button(words("relative.setup.games"), OpenDialog("games"), style="quiet")
    if setup.game == PORE:
        fields = [*(_choice(visit, setup, name) for name in CHOICES), house_rules_tile(visit)]
        if stronger := past_games(visit.store).next_opponent(setup.bot):
            accept = ChooseSetup("bot", stronger)
            fields.insert(0, opponents.suggestion(visit, setup.bot, stronger, accept))
    else:
        fields = [relative_setup.game_tile(visit, setup.game), *relative_setup.fields(words, setup)]
    return group(
        "page setup",
        group("table-head", Text(words("setup.title"), "title"), games, sandbox),
        fields,
        group(
            "buttons",
            Button(words("setup.resume"), ResumeGame()) if match and not match.is_over else None,
            Button(words("setup.start"), StartGame(), style="primary"),
        ),
        with_people.buttons(visit),
    )


def _choice(visit: Visit, setup: Setup, name: str) -> Group:
    words, current = visit.words, getattr(setup, name)
    if name == "bot":
        return setup_field(words, name, LEVELS, current, opponents.introduced(visit, setup))
    counters = SHORT_GAME_COUNTERS if setup.length == "short" else FULL_COUNTERS
    about = Text(words(f"setup.{name}.{current}.about", count=counters), "small")
    return setup_field(words, name, CHOICES[name], current, about)


def _house_rules(visit: Visit) -> Dialog:
    words, setup, fields = visit.words, chosen_setup(visit), []
    for rule, name in HOUSE_RULES.items():
        is_on = getattr(setup, name)
        lacks_hands = name == "chain" and setup.rules().seats != CHAIN_SEATS
        title = words(f"rule.{rule}.title")
        button = switch(title, ChooseSetup(name, not is_on), is_on, disabled=lacks_hands)
        about = words("setup.chain-needs-four" if lacks_hands else f"rule.{rule}.text")
        fields.append(explained(button, about))
    return Dialog.of(words("setup.house-rules"), fields)


def _sandbox(visit: Visit) -> Dialog:
    words, is_pore = visit.words, chosen_setup(visit).game == PORE
    position = visit.link("table", view="position")
    ways_in = group(
        "table-menu",
        Button(words("sandbox.position"), href=position, icon="table") if is_pore else None,
        sharing.upload_button(visit),
        Button(words("sandbox.all-seats"), StartGame("all"), icon="hand"),
        Button(words("sandbox.watch"), StartGame("watch"), icon="eye"),
    )
    return Dialog.of(words("sandbox.title"), ways_in, menu.option_fields(visit, is_pore=is_pore))


PAGE = replacing.asking_before(
    StartGame,
    Page(
        _draw,
        _act,
        {
            "house-rules": _house_rules,
            "sandbox": _sandbox,
            "games": relative_setup.games_dialog,
            "with-people": with_people.dialog,
        },
    ),
)
