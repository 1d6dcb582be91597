"""Choosing a game, a table, a length, bots and house rules. The sandbox is one tap further."""

from collections.abc import Iterator
from typing import Literal

from pore.engine.rulebook import HOUSE_RULES
from pore.engine.rules import CHAIN_SEATS, unusual
from pore.play.games import GAMES
from pore.play.match import Match, Setup
from pore.play.tab_at_table import set_choosing
from pore.play.table_choices import choose, choose_game, chosen_setup
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, Button, Group, Text, group
from pore.screens.kit.controls import explained, switch
from pore.screens.kit.effects import CLOSE, Effects
from pore.screens.kit.rooms import get_ready_to_open
from pore.screens.kit.tiles import chooser, tile_text
from pore.screens.visit import Dialog, Page, Visit
from pore.storage import way_back
from pore.training.lone_table import fresh_record
from pore.training.progress.past_games import past_games

from . import keep_or_replace, menu, opponents, playing, setup_choices, sharing, with_people
from .setup_choices import ChooseSetup, setup_field
from .state import current_match


class ResumeGame(Action):
    pass


class StartGame(Action):
    seats: Literal["usual", "all", "watch"] = "usual"


def house_rules_tile(visit: Visit) -> Group:
    words, setup = visit.words, chosen_setup(visit.store)
    changes = " ".join(words(f"setup.changed.{name}") for name in unusual(setup))
    text = tile_text(words("setup.house-rules"), changes or words("setup.standard"))
    return chooser(words, text, "house-rules")


def _act(visit: Visit, action: Action) -> Effects:
    match action:
        case ChooseSetup(name, value):
            choose(visit.store, name, value)
        case setup_choices.ChooseGame(game, players):
            choose_game(visit.store, game, players)
            return (CLOSE,)
        case with_people.InviteFriends():
            return with_people.invite(visit, action)
        case ResumeGame():
            set_choosing(visit.store, False)
        case StartGame(how):
            setup = chosen_setup(visit.store)
            record = fresh_record(setup.rules_of_game())
            seats = {"watch": (), "all": tuple(range(record.rules.seats))}.get(how)
            return playing.begin(visit, Match(line=record, bot=setup.bot, seats=seats))
        case _:
            return menu.act(visit, action)
    return ()


def _settle(visit: Visit) -> None:
    get_ready_to_open(visit)
    # This page's own button to that table lasts beyond the tab, and fits a short phone as the bar
    # would not.
    way_back.forget(visit.store, "friends.back")


def _draw(visit: Visit) -> Block:
    words, setup, match = visit.words, chosen_setup(visit.store), current_match(visit)
    sandbox = Button(words("sandbox.title"), OpenDialog("sandbox"), style="quiet")
    games = Button(
        words("relative.setup.more", count=len(GAMES) - 1), OpenDialog("games"), style="quiet"
    )
    return group(
        "page setup",
        group("table-head", Text(words("setup.title"), "title"), games, sandbox),
        _fields(visit, setup),
        group(
            "buttons",
            Button(words("setup.resume"), ResumeGame()) if match and not match.is_over else None,
            with_people.last_table_button(visit),
            Button(words("setup.start"), StartGame(), style="primary"),
        ),
        with_people.buttons(visit),
    )


def _fields(visit: Visit, setup: Setup) -> Iterator[Group]:
    game = setup.description
    if game.needs_introduction:
        yield setup_choices.game_tile(visit, game.id)
    if game.has_coach and (stronger := past_games(visit.store).next_opponent(setup.bot)):
        yield opponents.suggestion(visit, setup.bot, stronger, ChooseSetup("bot", stronger))
    for choice in game.choices(visit.words, setup):
        if choice.field == "bot" and game.has_coach:
            yield setup_field(choice, opponents.introduced(visit, setup))
        else:
            yield setup_field(choice, Text(choice.about, "small") if choice.about else None)
    if game.has_house_rules:
        yield house_rules_tile(visit)


def _house_rules(visit: Visit) -> Dialog:
    words, setup, fields = visit.words, chosen_setup(visit.store), []
    for rule, name in HOUSE_RULES.items():
        is_on = getattr(setup, name)
        lacks_hands = name == "chain" and setup.rules().seats != CHAIN_SEATS
        title = words(f"rule.{rule}.title")
        button = switch(title, ChooseSetup(name, not is_on), is_on, disabled=lacks_hands)
        about = words("setup.chain-needs-four" if lacks_hands else f"rule.{rule}.text")
        fields.append(explained(button, about))
    return Dialog.of(words("setup.house-rules"), fields)


def _sandbox(visit: Visit) -> Dialog:
    words, game = visit.words, chosen_setup(visit.store).description
    position = visit.link("table", view="position")
    ways_in = group(
        "table-menu",
        Button(words("sandbox.position"), href=position, icon="table")
        if game.has_positions
        else None,
        sharing.upload_button(visit),
        Button(words("sandbox.all-seats"), StartGame("all"), icon="hand"),
        Button(words("sandbox.watch"), StartGame("watch"), icon="eye"),
    )
    return Dialog.of(
        words("sandbox.title"),
        ways_in,
        menu.sandbox_options(visit, has_coach=game.has_coach),
        menu.player_options(visit, has_coach=game.has_coach),
    )


PAGE = keep_or_replace.asking_before(
    StartGame,
    Page(
        _draw,
        _act,
        {
            "house-rules": _house_rules,
            "sandbox": _sandbox,
            "games": setup_choices.games_dialog,
            "with-people": with_people.dialog,
        },
        settle=_settle,
    ),
)
