"""Pieces that several of the table's views draw."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from functools import partial

from pore.engine.cards import Card
from pore.engine.errors import PoreError
from pore.play.match import Match
from pore.play.moments import Moment, Viewpoint
from pore.play.pacing import MOVE_SECONDS, seconds_shown
from pore.play.records import GameRecord
from pore.play.table_choices import table_options
from pore.screens.kit.actions import Action
from pore.screens.kit.aid import table_painter
from pore.screens.kit.blocks import Block, Button, Children, Countdown, Group, Text, group, note
from pore.screens.kit.board import Board
from pore.screens.kit.cards import winner_marks
from pore.screens.kit.commentary import signed, trick_headline
from pore.screens.kit.controls import segments
from pore.screens.kit.effects import Beat
from pore.screens.kit.guide import Guide, guide_to
from pore.screens.kit.names import seat_name, side_name
from pore.screens.kit.stage import Scene, stage
from pore.screens.visit import Dialog, Visit

from .state import SetOption, audible


def board_for(
    visit: Visit,
    moment: Moment,
    play: Callable[[str], Action] | None = None,
    why_not: Callable[[Card], Action] | None = None,
) -> Board:
    return Board(table_painter(visit, moment), moment, play, why_not, shows_won=True)


def game_stage(
    visit: Visit,
    board: Board,
    above: Sequence[Block | None],
    said: Sequence[Block],
    buttons: Callable[[Block], tuple[Block, ...]],  # It is given the one that makes a move.
    pacer: Countdown | None,
) -> Group:
    (drawn, confirm), calls = board.draw(), board.calls()
    if pacer:
        drawn = replace(drawn, children=(*drawn.children, group("pacer", pacer)))
    main = group("table-calls", calls, confirm) if calls else confirm or group("spacer")
    deal = visit.words("table.deal-number", count=board.moment.table.deal_number)
    score = group("table-score", board.score(), board.reminders(), above)
    scene = Scene(score, drawn, tuple(said), buttons(main))
    head = [Text(board.guide.title(), "title"), Text(deal, "small")]
    return stage(head, scene, f"playing game {audible(visit)}")


def trick_clock(visit: Visit, seconds: float, clear: Action) -> Countdown | None:
    """Gives the clock that clears a finished trick away, unless the player has turned it off."""
    moves_on = table_options(visit.store).moves_on
    return None if moves_on is False else Countdown(seconds, clear, needs_pointer=moves_on is None)


def tool(
    label: str, icon: str, action: Action | None = None, href: str = "", *, on: bool = True
) -> Button:
    return Button(label, action, href, "tool", icon, disabled=not on)


def back(visit: Visit, href: str) -> Button:
    return Button(visit.words("back"), href=href, style="icon", icon="back")


def table_head(visit: Visit, title: str, *more: Children) -> Group:
    return group("table-head", back(visit, visit.link("table")), Text(title, "title"), *more)


def refusal(visit: Visit, error: PoreError) -> Group:
    """Draws the page for a link that names no game that can be played."""
    words = visit.words
    return group(
        "page setup",
        Text(words("record.refused"), "title"),
        note("wrong", "", error.tell(words), words("record.kept")),
        Button(words("record.to-table"), href=visit.link("table"), style="primary"),
    )


def row(label: str, control: Group) -> Group:
    return group("table-row", Text(label, "label"), control)


def pace_row(visit: Visit) -> Group:
    words, chosen = visit.words, table_options(visit.store).pace
    label, paces = (
        words("sandbox.pace.label"),
        {p: words(f"sandbox.pace.{p}") for p in MOVE_SECONDS},
    )
    return row(label, segments(label, paces, chosen, partial(SetOption, "pace")))


def beats(
    visit: Visit, matches: Sequence[Match], people: Container[int], draw: Callable[[Match], Block]
) -> Iterator[Beat]:
    """Shows each match on the way to the last one, for as long as the pace allows it."""
    pace, line = table_options(visit.store).pace, matches[-1].line
    for match in matches[:-1]:
        cursor = replace(match.cursor, line=line)  # It must know the move that comes next.
        if seconds := seconds_shown(cursor, Viewpoint(match.seats), people, pace):
            yield Beat(draw(match), round(1000 * seconds))


def guide_for(visit: Visit, moment: Moment) -> Guide:
    return guide_to(visit.words, moment, french_suits=visit.settings.french_suits)


def last_trick_dialog(visit: Visit, moment: Moment | None) -> Dialog:
    if moment is None or (ended := moment.last_trick()) is None:
        return Dialog.of(visit.words("table.last-trick"))
    words, trick, guide = visit.words, ended.trick, guide_for(visit, moment)
    order = enumerate(ended.order)
    names = {n: seat_name(words, moment.view, seat, moment.viewpoint) for n, seat in order}
    return Dialog.of(
        words("table.last-trick"),
        group("mat", guide.painter().trick(trick, winner_marks(trick), moves=False, names=names)),
        Text(trick_headline(words, moment, ended), "note-title"),
        (Text(guide.tell_play(trick, index)) for index in range(len(trick.plays))),
    )


def result_row(
    visit: Visit, moment: Moment, side: int, about: str, figure: str, won: bool
) -> Group:
    return group(
        "result-row won" if won else "result-row",
        Text(side_name(visit.words, moment.view, side, moment.viewpoint), "side-name"),
        Text(about, "small") if about else None,
        Text(signed(figure), "points"),
    )


def final_score(
    visit: Visit, moment: Moment, record: GameRecord, *, adds_up: bool = False
) -> list[Block]:
    """Draws who won. Tricks decide one deal of Pore, so its points show only once they add up."""
    view, guide = moment.view, guide_for(visit, moment)
    has_points = adds_up or not (record.rules.single_deal and guide.chips())
    rows = []
    for side, points in enumerate(view.score or ()):
        about, figure = guide.left_with(side), visit.words.count(points, "point")
        if not has_points:
            about, figure = "", about
        rows.append(result_row(visit, moment, side, about, figure, side in view.winners))
    explained = [Text(" ".join([*guide.ending(), guide.how_scored()]), "small")]
    return [
        Text(guide.winners(), "title"),
        group("result", rows, label=visit.words("result.score")),
        *(explained if has_points else []),
    ]
