"""/table?view=pass: one phone passed round, with the hand covered between turns."""

from pore.play.moments import NEUTRAL, Moment, Viewpoint
from pore.play.records import GameRecord
from pore.play.shared_game import (
    FOLLOWING_KEY,
    PASSED_KEY,
    PASSING_KEY,
    PassedGame,
    Passing,
    place_of,
    places_at,
    replies,
    secret_seed,
    shared_start,
)
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Face, Text, group, note
from pore.screens.kit.effects import Effects, Goto
from pore.screens.kit.names import seat_name
from pore.screens.visit import Page, Visit

from . import sharing
from .one_seat import OneSeat
from .parts import final_score, guide_for, table_head, tool
from .state import PlayMove, chosen_setup, set_choosing


class BeginPassing(Action):
    people: tuple[int, ...]
    replaced: int | None = None  # the moves of the game that it ends


class Uncover(Action):
    moves: int


class ChooseOtherGame(Action):
    pass


def _game(visit: Visit) -> PassedGame | None:
    return visit.store.read(PASSED_KEY, PassedGame)


def _name(visit: Visit, record: GameRecord, seat: int) -> str:
    return seat_name(visit.words, record.game, place_of(record.game, seat), NEUTRAL)


def _due(game: PassedGame) -> int | None:
    seat = game.line.game.to_move
    return None if seat is None else place_of(game.line.game, seat)


def shown_seat(visit: Visit) -> OneSeat | None:
    """Of the one who holds the phone, until they have seen all that their move led to."""
    game, passing = _game(visit), visit.store.read(PASSING_KEY, Passing)
    if game is None or passing is None or passing.place not in game.people:
        return None
    line, place = game.line, passing.place
    names = tuple(_name(visit, line, seat) for seat in range(line.rules.seats))
    viewpoint, seen = Viewpoint(you=place, names=names), game.seen.get(place, 0)
    seat = OneSeat(visit, line, f"{line.name}:{place}", viewpoint, game.people, seen)
    return None if seat.is_caught_up and _due(game) != place else seat


def _draw(visit: Visit) -> Block:
    words, game = visit.words, _game(visit)
    if game is None or visit.param("people"):
        return _choosing(visit)
    again = visit.link("table", view="pass", people="".join(map(str, game.people)))
    if seat := shown_seat(visit):
        return seat.draw(
            str(len(game.line.moves)), [tool(words("table.new-game"), "new", href=again)]
        )
    if (due := _due(game)) is None:
        return group(
            "page finale table-finale",
            final_score(visit, Moment(game.line.game, viewpoint=NEUTRAL)),
            Button(words("record.replay"), href=sharing.link(visit, game.line), icon="replay"),
            Button(words("result.again"), href=again, style="primary"),
        )
    name = _name(visit, game.line, due)
    return group(
        "page finale roomy",
        group("banner", group("cards spread", [Face("back")] * 3)),
        Text(words("passing.pass-to", name=name), "title"),
        Text(words("passing.covered"), "lead"),
        Button(words("passing.uncover", name=name), Uncover(len(game.line.moves)), style="primary"),
    )


def _choosing(visit: Visit) -> Block:
    words, game = visit.words, _game(visit)
    start = GameRecord(chosen_setup(visit).rules_of_game(), 0)
    places = range(places_at(start.game))
    people = tuple(p for p in places if str(p) in visit.param("people")) or tuple(places)
    switches = (
        Button(
            words(
                "passing.seat", name=_name(visit, start, place), who=words.phrase(f"passing.{who}")
            ),
            href=visit.link(
                "table", view="pass", people="".join(map(str, sorted({*people} ^ {place})))
            ),
            icon="right" if who == "person" else "",
        )
        for place in places
        if (who := "person" if place in people else "bot")
    )
    title = guide_for(visit, Moment(start.game, viewpoint=NEUTRAL)).title()
    is_going = game is not None and _due(game) is not None
    begin = BeginPassing(people, len(game.line.moves) if game else None)
    return group(
        "page setup",
        table_head(visit, words("passing.title")),
        Text(words("passing.about"), "lead"),
        Button(title, ChooseOtherGame(), icon="settings"),
        group("table-menu", switches),
        Text(words("passing.teams"), "small") if start.game.sides < len(places) else None,
        note("tip", "", words("passing.replaces")) if is_going else None,
        group(
            "buttons",
            Button(words("setup.resume"), href=visit.link("table", view="pass"))
            if is_going
            else None,
            Button(words("setup.start"), begin, style="primary"),
        ),
    )


def _act(visit: Visit, action: Action) -> Effects:
    store, game = visit.store, _game(visit)
    made = len(game.line.moves) if game else None
    match action:
        case ChooseOtherGame():
            set_choosing(visit, True)
            return (Goto(visit.link("table")),)
        case BeginPassing(people, replaced) if people and replaced == made:
            setup = chosen_setup(visit)
            record = shared_start(setup, secret_seed())
            record = record.then(replies(record, people, setup.bot))
            store.write(PASSED_KEY, PassedGame(line=record, people=people, bot=setup.bot))
            store.remove(PASSING_KEY)
            return (Goto(visit.link("table", view="pass"), replace=True),)
        case Uncover(moves) if game and moves == made and (due := _due(game)) is not None:
            store.remove(FOLLOWING_KEY)
            store.write(PASSING_KEY, Passing(place=due))
        case PlayMove(turn, move) if game and turn == str(made) and shown_seat(visit):
            if move in map(str, game.line.game.legal_moves()):
                line = game.line.then([move])
                line = line.then(replies(line, game.people, game.bot))
                seen = game.seen | {_due(game): len(line.moves)}
                store.write(PASSED_KEY, game.model_copy(update={"line": line, "seen": seen}))
        case _ if seat := shown_seat(visit):
            return seat.act(action)
    return ()


PAGE = Page(_draw, _act)
