"""A record as a small YAML file that people can read and write."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice, pairwise
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, ValidationError

from pore.content.document import Document, parse_document
from pore.content.loose_spelling import Unknown, tidied
from pore.content.problems import FileError
from pore.engine.cards import Card
from pore.engine.errors import KeyPath, NotationError
from pore.engine.notation import parse_cards, write_trick
from pore.engine.position import Position
from pore.engine.rules import FULL_COUNTERS, TABLES, USUAL

from ..games import pore_notation, relative_notation
from ..record_error import RecordError, quoted
from .record import MAX_MOVES, SEED_DIGITS, GameRecord

VERSION = 1
LONGEST_LINE = 500
MOST_CHARACTERS = 50 * MAX_MOVES  # This bounds all the lines of moves together.
_SWITCHES = {*pore_notation.SWITCHES.values(), *relative_notation.SWITCHES.values()}


def _pile(value: object) -> tuple[Card, ...]:
    text = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    if len(text) > LONGEST_LINE:
        raise ValueError("too long")
    return parse_cards(text)


def _numbers(value: object) -> object:
    text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    return text[:LONGEST_LINE].split()


_Pile = Annotated[tuple[Card, ...], PlainValidator(_pile)]
_Piles = Annotated[tuple[_Pile, ...], Field(max_length=8, fail_fast=True)]
_BySide = Annotated[tuple[int, ...], BeforeValidator(_numbers)]


class _Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _Position(_Keys):
    hands: _Piles
    stock: _Pile = ()
    leader: int = 0
    tricks: _BySide | None = None
    counters: _BySide | None = None
    won: _Piles = ()
    dealer: int | None = None
    discards: _Pile = ()


class _File(_Keys):
    version: int = Field(ge=VERSION, le=VERSION)
    table: str = Field(pattern=f"^({'|'.join(TABLES)})$")
    counters: int = Field(FULL_COUNTERS, ge=1, le=FULL_COUNTERS)
    single_deal: bool = USUAL.single_deal
    chain: bool = USUAL.chain
    worthless_sets_score: bool = USUAL.worthless_sets_score
    last_seat_barks: bool = USUAL.last_seat_barks
    seed: int = Field(ge=0, lt=10**SEED_DIGITS)
    position: _Position | None = None
    moves: str | list[object]

    def start(self) -> GameRecord:
        switches = {name: getattr(self, name) for name in pore_notation.SWITCHES.values()}
        rules = pore_notation.checked_rules(self.table, self.counters, **switches)
        position = Position(**dict(self.position)) if self.position else None
        return GameRecord(rules, self.seed, position=position)


class _RelativeFile(_Keys):
    version: int = Field(ge=VERSION, le=VERSION)
    game: str
    players: int | None = None
    single_deal: bool = False
    asks_everyone: bool = False
    seed: int = Field(ge=0, lt=10**SEED_DIGITS)
    moves: str | list[object]

    def start(self) -> GameRecord:
        switches = {name: getattr(self, name) for name in relative_notation.SWITCHES.values()}
        rules = relative_notation.checked_rules(self.game.lower(), self.players, **switches)
        return GameRecord(rules, self.seed)


def record_to_yaml(record: GameRecord) -> str:
    """Writes the record as YAML. Nothing in it is free text, so it needs no quoting."""
    lines = [
        *record.description.notation.file_lines(record.rules, VERSION),
        f"seed: {record.seed}",
        *(_position_lines(record.position) if record.position else ()),
        "moves:" if record.moves else "moves: []",
    ]
    games, deal = record.games(), 0
    for first, end in pairwise(record.trick_bounds()):
        if games[first].deal_number != deal:
            deal = games[first].deal_number
            lines.append(f"  # Deal {deal}")
        moves = record.moves[first:end]
        gap = ", " if any(" " in move for move in moves) else " "
        lines.append(f"  - {gap.join(moves)}")
    return "\n".join(lines) + "\n"


def record_from_yaml(raw: bytes) -> GameRecord:
    """Reads a record from a file, or raises RecordError."""
    try:
        document = parse_document(raw)
    except FileError as error:
        raise RecordError("file", line=error.line, cause=error) from error
    file = _validated(document)
    try:
        start = file.start()
    except RecordError as error:
        error.line = document.line_of(tuple(error.fault.split(".")))
        raise
    return _with_moves(start, document, file.moves)


def _position_lines(position: Position) -> Iterator[str]:
    yield "position:  # seats and sides count from 0, clockwise"
    yield f"  hands: [{', '.join(map(write_trick, position.hands))}]"
    yield f"  leader: {position.leader}"
    if position.dealer is not None:
        yield f"  dealer: {position.dealer}"
    for name, cards in (("stock", position.stock), ("discards", position.discards)):
        if cards:
            yield f"  {name}: {write_trick(cards)}"
    if position.won:
        yield f"  won: [{', '.join(write_trick(pile) or '[]' for pile in position.won)}]"
    for name, numbers in (("tricks", position.tricks), ("counters", position.counters)):
        if numbers:
            yield f"  {name}: {list(numbers)}"


def _validated(document: Document) -> _File | _RelativeFile:
    data = document.data
    if not isinstance(data, dict) or not data.keys() & {"moves", "seed", "version"}:
        raise RecordError("not-a-record")
    # A later format may have other keys, so its version is looked at first.
    if re.fullmatch("[0-9]{1,4}", version := str(data.get("version"))) and int(version) > VERSION:
        raise RecordError("newer")
    names_game = "game" in (str(key).lower() for key in data) and "table" not in data
    model: type[_File | _RelativeFile] = _RelativeFile if names_game else _File
    data = _with_known_keys(document, data, model, ())
    if isinstance(position := data.get("position"), dict):
        data["position"] = _with_known_keys(document, position, _Position, ("position",))
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        keys, line = first["loc"], document.line_of(first["loc"])
        key = ".".join(map(str, keys[: 2 if keys[0] == "position" else 1]))
        if first["type"] == "missing":
            raise RecordError("missing-key", name=key) from error
        if isinstance(first.get("ctx", {}).get("error"), NotationError):
            raise RecordError("cards", line=line, text=quoted(str(first["input"]))) from error
        is_switch = key in _SWITCHES
        wanted = "record.wanted." + ("switch" if is_switch else key.replace(".", "-"))
        raise RecordError(
            "value", line=line, name=key, wanted=lambda w: w.phrase(wanted)
        ) from error


def _with_known_keys(
    document: Document, data: dict[str, object], model: type[BaseModel], path: KeyPath
) -> dict[str, object]:
    # Reading one key more than the model has is enough to meet an unknown one.
    tidy = tidied(model, dict(islice(data.items(), len(model.model_fields) + 1)))
    for key, value in tidy.items():
        if isinstance(value, Unknown):
            close = get_close_matches(key[:LONGEST_LINE], model.model_fields, n=1)
            raise RecordError(
                "misspelt-key" if close else "unknown-key",
                line=document.line_of((*path, key)),
                name=quoted(key),
                keys=", ".join(close or model.model_fields),
            )
    return tidy


def _with_moves(start: GameRecord, document: Document, written: object) -> GameRecord:
    moves: list[str] = []
    lines: list[int] = []
    room = MOST_CHARACTERS
    for keys, text in _texts(written, ("moves",)):
        if len(text) > LONGEST_LINE:
            raise RecordError("long-line", line=document.line_of(keys), most=LONGEST_LINE)
        if (room := room - len(text) - 1) < 0:
            raise RecordError("long-moves", line=document.line_of(keys), most=MOST_CHARACTERS)
        plays, unreadable = start.description.notation.read_line(text)
        moves += plays
        if unreadable:
            moves.append(unreadable)  # Replaying refuses it in its turn.
        lines += [document.line_of(keys)] * (len(moves) - len(lines))
        if unreadable or len(moves) > MAX_MOVES:
            break
    try:
        return start.then(moves)
    except RecordError as error:
        error.line = lines[error.move - 1] if error.move else None
        raise


def _texts(value: object, keys: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _texts(item, (*keys, index))
    else:
        yield from ((keys, line) for line in str(value).splitlines() if line)
