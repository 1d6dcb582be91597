"""A record as one link parameter: version.table.counters+switches.seed.position.moves.check

A card is one character, "-" joins the cards of a set and "_" is a bark. The check at the end
catches a link that was cut short, which would otherwise pass for a shorter game.
A relative has game.players+switches for table.counters+switches, and its own codes for moves.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from string import ascii_lowercase, digits
from zlib import crc32

from pore.engine.cards import Card
from pore.engine.notation import parse_play
from pore.engine.position import Position
from pore.engine.ranking import PACK
from pore.engine.rules import FULL_COUNTERS, HAND_SIZE, TABLES, USUAL
from pore.family.variants import VARIANTS

from . import relative_moves
from .record import (
    MAX_MOVES,
    SEED_DIGITS,
    GameRecord,
    RecordError,
    quoted,
    relative_rules_of,
    rules_of,
)
from .relative_rules import RelativeRules

GAME_PARAM = "game"
VERSION = 1
LONGEST_LINK = 25_000  # MAX_MOVES barked sets of three would fit

_CARDS = dict(zip(ascii_lowercase + digits, PACK, strict=True))
_LETTERS = {card: letter for letter, card in _CARDS.items()}
# A letter stands for the switch being other than usual.
_SWITCHES = {"d": "single_deal", "c": "chain", "w": "worthless_sets_score", "b": "last_seat_barks"}
_RELATIVE_SWITCHES = {"d": "single_deal", "e": "asks_everyone"}
_PILES, _NUMBERS = r"([a-z0-9-]{0,60})", r"((?:[0-9]{1,2}(?:-[0-9]{1,2}){0,3})?)"
_START = re.compile(
    rf"(?P<table>{'|'.join(TABLES)})\.(?P<counters>[0-9]{{1,2}})(?P<switches>d?c?w?b?)"
    rf"\.(?P<seed>[0-9]{{1,{SEED_DIGITS}}})\.(?P<position>[^.]*)\."
)
_RELATIVE_START = re.compile(
    rf"(?P<game>{'|'.join(VARIANTS)})\.(?P<players>[0-9])(?P<switches>d?e?)"
    rf"\.(?P<seed>[0-9]{{1,{SEED_DIGITS}}})\.\."
)
_PILE = "([a-z0-9]{0,36})"
_POSITION = re.compile(
    f"{_PILES}_{_PILE}_{_PILES}_([0-9])_{_NUMBERS}_{_NUMBERS}(?:_([0-9]?)_{_PILE})?"
)
_MOVE = re.compile(r".(?:-.)*_?", re.DOTALL)


def record_params(record: GameRecord) -> dict[str, str]:
    rules = record.rules
    if isinstance(rules, RelativeRules):
        letters = (k for k, name in _RELATIVE_SWITCHES.items() if getattr(rules, name))
        table = f"{rules.game}.{rules.seats}{''.join(letters)}"
        moves = map(relative_moves.write_move, record.moves)
    else:
        unusual = (k for k, n in _SWITCHES.items() if getattr(rules, n) != getattr(USUAL, n))
        table = f"{rules.table}.{rules.counters}{''.join(unusual)}"
        moves = map(_write_move, record.moves)
    parts = (
        VERSION,
        table,
        record.seed,
        _write_position(record.position) if record.position else "",
        "".join(moves),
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
    start = _START.match(rest) or _RELATIVE_START.match(rest)
    if version != str(VERSION) or not start:
        raise RecordError("link")
    moves, _, check = rest[start.end() :].partition(".")
    record = _read_moves(_read_start(start), moves)
    if check != _check(text.rpartition(".")[0]):
        raise RecordError("altered-link" if check else "cut-link", move=len(record.moves) + 1)
    return record


def _check(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')) & 0xFFFF:04x}"


@lru_cache(maxsize=4096)
def _write_move(move: str) -> str:
    play = parse_play(move)
    return "-".join(_LETTERS[card] for card in play.cards) + "_" * play.barks


def _write_position(position: Position) -> str:
    def piles(*piles: Iterable[Card]) -> str:
        return "-".join("".join(_LETTERS[card] for card in pile) for pile in piles)

    numbers = ("-".join(map(str, each or ())) for each in (position.tricks, position.counters))
    cards = (piles(*position.hands), piles(position.stock), piles(*position.won))
    extras = ("" if position.dealer is None else str(position.dealer), piles(position.discards))
    return "_".join((*cards, str(position.leader), *numbers, *(extras if any(extras) else ())))


def _read_start(start: re.Match[str]) -> GameRecord:
    if start.re is _RELATIVE_START:
        switches = {_RELATIVE_SWITCHES[letter]: True for letter in start["switches"]}
        relative = relative_rules_of(start["game"], int(start["players"]), **switches)
        return GameRecord(relative, int(start["seed"]))
    if not 1 <= (counters := int(start["counters"])) <= FULL_COUNTERS:
        raise RecordError("link")
    names = (_SWITCHES[letter] for letter in start["switches"])
    rules = rules_of(start["table"], counters, **{n: not getattr(USUAL, n) for n in names})
    position = _read_position(start["position"]) if start["position"] else None
    return GameRecord(rules, int(start["seed"]), position=position)


def _read_position(text: str) -> Position:
    def piles(text: str) -> tuple[tuple[Card, ...], ...]:
        return tuple(tuple(_CARDS[letter] for letter in pile) for pile in text.split("-"))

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
    is_relative = isinstance(start.rules, RelativeRules)
    codes = (relative_moves.MOVE if is_relative else _MOVE).findall(text)
    for code in codes[: MAX_MOVES + 1]:
        if not (move := relative_moves.read_move(code) if is_relative else _read_move(code)):
            start.then(moves)  # An earlier move may be the first bad one.
            raise RecordError("damaged-move", move=len(moves) + 1, text=quoted(code))
        moves.append(move)
    return start.then(moves)


def _read_move(code: str) -> str | None:
    letters = code.removesuffix("_")[::2]
    if not 1 <= len(letters) <= HAND_SIZE or not set(letters) <= _CARDS.keys():
        return None
    return "+".join(str(_CARDS[each]) for each in letters) + "!" * code.endswith("_")
