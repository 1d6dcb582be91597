"""/table: a game against bots."""

from pore.engine.game import new_game
from pore.language.verdicts import tell_step
from pore.training.match import MATCH_KEY, Match
from pore.training.records import GameRecord
from pore.training.store import TAB, Record
from pore.training.tips import TIPS_KEY, TipsSeen, tips_for

from ..blocks import Action, Block, Button, Text, group, note
from ..board import Board
from ..cards import Painter, winner_marks
from ..commentary import commentary, trick_headline
from ..effects import Beat, Effects
from ..names import side_did, side_name
from ..stage import Scene, stage
from ..visit import Dialog, Page, Visit
from . import table_setup

_CHOOSING_KEY = TAB + "choosing-table"


class _Choosing(Record):
    """Present while a new game is being set up. The old one is kept until cards are dealt."""


def _match(visit: Visit) -> Match | None:
    return visit.store.read(MATCH_KEY, Match)


def _is_over(match: Match) -> bool:
    return match.game.to_move is None and not match.paused


def _turn(match: Match) -> str:
    """Carried by every move, so that a repeated or outdated tap does nothing."""
    return f"{match.line.seed}:{match.made}"


def _draw(visit: Visit) -> Block:
    match = _match(visit)
    if match is None or visit.store.read(_CHOOSING_KEY, _Choosing):
        return table_setup.draw(visit, can_resume=match is not None and not _is_over(match))
    return _result(visit, match) if _is_over(match) else _in_play(visit, match)


def _act(visit: Visit, action: Action) -> Effects:
    store, current = visit.store, _match(visit)
    match action:
        case ("choose", name, value):
            table_setup.choose(visit, name, value)
        case ("new-game",):
            store.write(_CHOOSING_KEY, _Choosing())
        case ("resume",):
            store.remove(_CHOOSING_KEY)
        case ("start",):
            store.remove(_CHOOSING_KEY)
            setup = table_setup.chosen_setup(visit)
            return _go_to(
                visit, Match(line=GameRecord(setup.rules(), new_game().seed), bot=setup.bot)
            )
        case ("play", turn, move) if current and turn == _turn(current):
            if current.moment.is_players_turn and move in map(str, current.game.legal_moves()):
                _retire_tips(visit, current)
                return _go_to(visit, current.played(move))
        case ("go-on", turn) if current and turn == _turn(current):
            _retire_tips(visit, current)
            return _go_to(visit, current.resumed())
        case ("undo", turn) if current and turn == _turn(current):
            return _go_to(visit, current.undone() or current)
    return ()


def _go_to(visit: Visit, match: Match) -> list[Beat]:
    *on_the_way, final = match.with_replies()
    visit.store.write(MATCH_KEY, final)
    return [Beat(_in_play(visit, each, is_waiting=True)) for each in on_the_way]


def _seen_tips(visit: Visit) -> tuple[str, ...]:
    return (visit.store.read(TIPS_KEY, TipsSeen) or TipsSeen()).tips


def _new_tips(visit: Visit, match: Match) -> list[str]:
    return [tip for tip in tips_for(match.moment) if tip not in _seen_tips(visit)]


def _retire_tips(visit: Visit, match: Match) -> None:
    if shown := _new_tips(visit, match):
        visit.store.write(TIPS_KEY, TipsSeen(tips=(*_seen_tips(visit), *shown)))


def _in_play(visit: Visit, match: Match, *, is_waiting: bool = False) -> Block:
    words, moment, turn = visit.words, match.moment, _turn(match)
    painter = Painter(words, visit.settings.badges)
    board = Board(painter, moment, lambda move: ("play", turn, move), match.last_trick)
    drawn, confirm = board.draw()
    main: Block = confirm or group("spacer")
    if not is_waiting and not moment.is_players_turn:
        is_new_deal = board.game.deal_number != match.game.deal_number
        key = (
            "result" if match.game.to_move is None else "next-deal" if is_new_deal else "next-trick"
        )
        main = Button(words(f"table.{key}"), ("go-on", turn), style="primary")
    tips = [] if is_waiting else _new_tips(visit, match)
    said = [note("tip", "", words(f"tip.{tip}")) for tip in tips]
    if moment.ended or not said:
        said.insert(0, commentary(words, moment))
    cannot_undo = is_waiting or match.undone() is None
    buttons = (
        Button(words("table.undo"), ("undo", turn), "", "tool", "undo", disabled=cannot_undo),
        main,
        Button(words("table.new-game"), ("new-game",), "", "tool", "new", disabled=is_waiting),
    )
    head = [
        Text(words(f"setup.table.{match.line.rules.table}.title"), "title"),
        Text(words("table.deal-number", count=board.game.deal_number), "small"),
    ]
    return stage(head, Scene(board.score(), drawn, tuple(said), buttons), "playing game")


def _result(visit: Visit, match: Match) -> Block:
    words, game = visit.words, match.game
    rules, winner, score = game.rules, game.winner or 0, game.score or ()
    rows = (
        group(
            "result-row won" if side == winner else "result-row",
            Text(side_name(words, rules, side), "side-name"),
            Text(words("result.left", count=game.counters[side]), "small"),
            Text(words.count(points, "point").replace("-", "−"), "points"),
        )
        for side, points in enumerate(score)
    )
    key = "result.deal" if rules.single_deal else "result.game"
    last = match.last_trick
    cards = last.trick.plays[last.trick.head].cards if last else ()
    return group(
        "page finale",
        group("banner", Painter(words).row(cards, "spread")),
        Text(side_did(words, rules, winner, key), "title"),
        group("result", rows, label=words("result.score")),
        Text(
            words("result.single-deal" if rules.single_deal else "rule.final-score.text"), "small"
        ),
        group(
            "buttons",
            Button(words("table.undo"), ("undo", _turn(match)), style="tool", icon="undo"),
            Button(words("result.again"), ("start",), style="primary"),
            Button(words("result.change"), ("new-game",), style="tool", icon="settings"),
        ),
    )


def _last_trick(visit: Visit) -> Dialog:
    words, match = visit.words, _match(visit)
    if match is None or (ended := match.last_trick) is None:
        return Dialog(words("table.last-trick"), group(""))
    trick = ended.trick
    body = group(
        "fields",
        group("mat", Painter(words).trick(trick, winner_marks(trick), moves=False)),
        Text(trick_headline(words, match.game.rules, ended), "note-title"),
        (Text(tell_step(words, trick, index)) for index in range(len(trick.steps))),
    )
    return Dialog(words("table.last-trick"), body)


PAGE = Page(_draw, _act, {"house-rules": table_setup.house_rules_dialog, "last-trick": _last_trick})
