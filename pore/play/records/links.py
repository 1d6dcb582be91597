"""A record as one link parameter: version.table.seed.position.moves.check

The game's notation writes the table, which has a dot in it, and the moves. The check at the end
catches a link that was cut short, which would otherwise pass for a shorter game.
"""

import re
from collections.abc import Iterable, Mapping
from zlib import crc32

from pore.engine.cards import Card
from pore.engine.position import Position

from ..games import GAMES
from ..games.pore_notation import CARDS, LETTERS
from ..record_error import RecordError, quoted
from .record import MAX_MOVES, SEED_DIGITS, GameRecord

GAME_PARAM = "game"
VERSION = 1
LONGEST_LINK = 25_000  # MAX_MOVES barked sets of three would fit.

_PILES, _NUMBERS = r"([a-z0-9-]{0,60})", r"((?:[0-9]{1,2}(?:-[0-9]{1,2}){0,3})?)"
_START = re.compile(
    rf"(?P<table>[^.]*\.[^.]*)\.(?P<seed>[0-9]{{1,{SEED_DIGITS}}})\.(?P<position>[^.]*)\."
)
_PILE = "([a-z0-9]{0,36})"
_POSITION = re.compile(
    f"{_PILES}_{_PILE}_{_PILES}_([0-9])_{_NUMBERS}_{_NUMBERS}(?:_([0-9]?)_{_PILE})?"
)


def record_params(record: GameRecord) -> dict[str, str]:
    notation = record.description.notation
    parts = (
        VERSION,
        notation.write_table(record.rules),
        record.seed,
        _write_position(record.position) if record.position else "",
        "".join(map(notation.write_move, record.moves)),
    )
    text = ".".join(map(str, parts))
    return {GAME_PARAM: f"{text}.{_check(text)}"}


def record_from_params(params: Mapping[str, str]) -> GameRecord:
    """Raises RecordError. Parameters that are not about a game are ignored."""
    text = params.get(GAME_PARAM, "")
    if len(text) > LONGEST_LINK:
        raise RecordError("long-link", most=LONGEST_LINK)
    # A link at the end of a sentence picks up its punctuation.
    text = text.strip().rstrip(".,;:!?)").lower()
    version, _, rest = text.partition(".")
    if re.fullmatch("[0-9]{1,4}", version) and int(version) > VERSION and rest:
        raise RecordError("newer")
    start = _START.match(rest)
    if version != str(VERSION) or not start:
        raise RecordError("link")
    moves, _, check = rest[start.end() :].partition(".")
    record = _read_moves(_read_start(start), moves)
    if check != _check(text.rpartition(".")[0]):
        raise RecordError("altered-link" if check else "cut-link", move=len(record.moves) + 1)
    return record


def _check(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')) & 0xFFFF:04x}"


def _write_position(position: Position) -> str:
    def piles(*piles: Iterable[Card]) -> str:
        return "-".join("".join(LETTERS[card] for card in pile) for pile in piles)

    numbers = ("-".join(map(str, each or ())) for each in (position.tricks, position.counters))
    cards = (piles(*position.hands), piles(position.stock), piles(*position.won))
    extras = ("" if position.dealer is None else str(position.dealer), piles(position.discards))
    return "_".join((*cards, str(position.leader), *numbers, *(extras if any(extras) else ())))


def _read_start(start: re.Match[str]) -> GameRecord:
    readings = (description.notation.read_table(start["table"]) for description in GAMES.values())
    rules = next(filter(None, readings), None)
    if rules is None or (start["position"] and not GAMES[rules.game].has_positions):
        raise RecordError("link")
    position = _read_position(start["position"]) if start["position"] else None
    return GameRecord(rules, int(start["seed"]), position=position)


def _read_position(text: str) -> Position:
    def piles(text: str) -> tuple[tuple[Card, ...], ...]:
        return tuple(tuple(CARDS[letter] for letter in pile) for pile in text.split("-"))

    def numbers(text: str) -> tuple[int, ...] | None:
        return tuple(map(int, text.split("-"))) if text else None

    if not (found := _POSITION.fullmatch(text)):
        raise RecordError("link")
    hands, stock, won, leader, tricks, counters, dealer, discards = found.groups("")
    return Position(
        hands=piles(hands),
        stock=piles(stock)[0],
        leader=int(leader),
        tricks=numbers(tricks),
        counters=numbers(counters),
        won=piles(won) if won else (),
        dealer=int(dealer) if dealer else None,
        discards=piles(discards)[0],
    )


def _read_moves(start: GameRecord, text: str) -> GameRecord:
    moves: list[str] = []
    notation = start.description.notation
    for code in notation.MOVE_CODE.findall(text)[: MAX_MOVES + 1]:
        if not (move := notation.read_move(code)):
            start.then(moves)  # An earlier move may be the first bad one.
            raise RecordError("damaged-move", move=len(moves) + 1, text=quoted(code))
        moves.append(move)
    return start.then(moves)
