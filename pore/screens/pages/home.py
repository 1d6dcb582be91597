"""/: one step for a newcomer, and today's few things for whoever comes back."""

from collections.abc import Iterator
from dataclasses import replace

from pore.engine.notation import parse_trick
from pore.engine.ranking import TRUMPS
from pore.engine.rules import Rules
from pore.engine.trick import play_out
from pore.language.words import Words
from pore.play.match import MATCH_KEY, Match
from pore.play.records import GameRecord
from pore.play.shared_game import FRIENDS_KEY, PASSED_KEY, PassedGame
from pore.play.tab_at_table import set_choosing
from pore.rooms.live_class.remembered import JOINED
from pore.screens.kit.due import mode_tile
from pore.training.practice.modes import streak_of
from pore.training.progress.course import LESSON
from pore.training.progress.first_deal import has_played
from pore.training.progress.rating import rating_of
from pore.training.progress.review import RULE

from ..kit.actions import Action
from ..kit.blocks import Block, Button, Group, Text, group
from ..kit.cards import Painter, winner_marks
from ..kit.device import device_line, home_screen_dialog
from ..kit.due import about_daily, continue_button, due_tiles
from ..kit.effects import Effects, Goto
from ..kit.exporting import Export, export
from ..kit.names import table_name
from ..kit.tiles import emblem, tile
from ..visit import Page, Visit

_WITH_PEOPLE = (FRIENDS_KEY, PASSED_KEY)


class BackToGame(Action):
    pass


class AnotherGame(Action):
    pass


def _draw(visit: Visit) -> Block:
    words = visit.words
    join = Button(words("live.have-code"), href=visit.link("join"), style="quiet", icon="people")
    traces = (JOINED, LESSON, RULE, MATCH_KEY, *_WITH_PEOPLE)
    is_back = any(key.startswith(traces) for key in visit.store.entries)
    classes, to_homework = _from_school(visit)
    return group(
        "page home returning" if is_back else "page home new",
        group(
            "hero",
            group("banner", Painter(words).row(TRUMPS, "spread") if is_back else _upset(words)),
            group(
                "hero-text",
                Text(words("home.welcome" if is_back else "home.title"), "title"),
                None if is_back else Text(words("home.lead"), "lead"),
                to_homework or continue_button(visit),
            ),
        ),
        classes,
        _today(visit) if is_back else None,
        group("tags", join) if visit.site.has_rooms or visit.site.rooms_server else None,
        device_line(visit),
    )


def _upset(words: Words) -> Group:
    """Draws the trick that the headline promises, as the judge rules on it."""
    trick = play_out(Rules("two"), parse_trick("KS 6D"))
    painter = Painter(words)
    places = (
        group(f"place {mark}", group("cards", painter.face(play.cards[0]), painter.mark(mark)))
        for play, mark in zip(trick.plays, winner_marks(trick).values(), strict=True)
    )
    return group("upset", places)


def _another_game(visit: Visit) -> list[Group]:
    """Offers a new game to someone who has played, unless the main button does."""
    words, is_offered = visit.words, continue_button(visit).href == visit.link("table")
    was_with_people = any(key in visit.store.entries for key in _WITH_PEOPLE)
    if is_offered or not (was_with_people or has_played(visit.store, visit.library)):
        return []
    another = tile(emblem("table"), words("learn.another-game"), words("learn.against-dog"), "")
    return [replace(another, action=AnotherGame())]


def _from_school(visit: Visit) -> tuple[Group | None, Button | None]:
    """Gives a pupil's classes, and the way to their homework."""
    if not visit.site.has_rooms:
        return None, None
    from ..kit.homework import homework_button, own_classes  # A site without rooms starts sooner.

    return own_classes(visit), homework_button(visit)


def _settle(visit: Visit) -> None:
    if visit.site.has_rooms:
        from ..kit.homework import forget_lost_classes

        forget_lost_classes(visit)


def _today(visit: Visit) -> Group:
    games = list(_unfinished_games(visit)) or _another_game(visit)
    words, tiles = visit.words, [*games, *due_tiles(visit)]
    standing = words("puzzles.rating", count=rating_of(visit.store).value)
    if streak_of(visit.store).day == visit.now.date():
        standing += f". {about_daily(visit)}"
    else:
        tiles.append(mode_tile(visit, "daily"))
    progress = tile(emblem("progress"), words("progress.title"), standing, visit.link("progress"))
    return group("today", Text(words("home.today"), "heading"), group("tiles", tiles, progress))


def _unfinished_games(visit: Visit) -> Iterator[Group]:
    match, passed = visit.store.read(MATCH_KEY, Match), visit.store.read(PASSED_KEY, PassedGame)
    if match and match.is_unfinished:
        about = _about_game(visit, match.record)
        resume = tile(emblem("table"), visit.words("setup.resume"), about, "")
        yield replace(resume, action=BackToGame())
    if passed and passed.line.game.to_move is not None:
        about, href = _about_game(visit, passed.line), visit.link("table", view="pass")
        yield tile(emblem("hand"), visit.words("home.passed-game"), about, href)


def _about_game(visit: Visit, record: GameRecord) -> str:
    words, rules = visit.words, record.rules
    name = table_name(words, record.description.listed_as(rules))
    return f"{name} · {words('table.deal-number', count=record.game.deal_number)}"


def _act(visit: Visit, action: Action) -> Effects:
    if isinstance(action, Export):
        return export(visit)
    if isinstance(action, AnotherGame):
        # The table's code is loaded only now, so that Home need not wait for it.
        from ..kit.to_table import to_first_game

        return [to_first_game(visit)]
    if not isinstance(action, BackToGame):
        return ()
    set_choosing(visit.store, False)  # Or the table would open on its setup.
    return [Goto(visit.link("table"))]


PAGE = Page(_draw, _act, {"add-to-home-screen": home_screen_dialog}, settle=_settle)
