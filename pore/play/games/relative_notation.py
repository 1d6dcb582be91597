"""How a relative's table and moves are written in a link and in a file.

In a link the number of players is followed by "d" for a single deal and "e" for `asks_everyone`.
A link has no single character to spare for each of 52 cards.
A card is its rank and suit, as in "th" for 10H. A call is "z" and a letter for its name, and a
seat is "s" and its number. "-" joins the parts of a move, and "_" is a risk.
"""

import re
from functools import lru_cache
from string import ascii_lowercase

from pore.engine.calls import CALL_NAMES, CALLS_ABOUT, Call, parse_move
from pore.engine.cards import ALL_CARDS
from pore.engine.errors import NotationError, RulesError
from pore.engine.plays import Play
from pore.family.variants import VARIANTS

from ..record_error import RecordError, quoted
from .relative_rules import RelativeRules

SWITCHES = {"d": "single_deal", "e": "asks_everyone"}
_TABLE = re.compile(rf"({'|'.join(VARIANTS)})\.([0-9])(d?e?)")
_MOVE_IN_FILE = re.compile(rf"(?i)(?:(?:{'|'.join(CALLS_ABOUT)}) +)?[^\s,;]+")
MOVE_CODE = re.compile(r"..?(?:-..?)*_?", re.DOTALL)
_CARDS = {str(card).lower().replace("10", "t"): card for card in ALL_CARDS}
_CALLS = {f"z{letter}": name for letter, name in zip(ascii_lowercase, CALL_NAMES, strict=False)}
_CODES = {thing: code for code, thing in (*_CARDS.items(), *_CALLS.items())}


def checked_rules(game: str, players: int | None, **switches: bool) -> RelativeRules:
    try:
        return RelativeRules.of(quoted(game), players, **switches)
    except RulesError as error:
        if error.code == "no-such-table":
            raise RecordError("players", cause=error) from error
        raise RecordError("game", cause=error) from error


def write_table(rules: RelativeRules) -> str:
    letters = (letter for letter, name in SWITCHES.items() if getattr(rules, name))
    return f"{rules.game}.{rules.seats}{''.join(letters)}"


def read_table(code: str) -> RelativeRules | None:
    if not (found := _TABLE.fullmatch(code)):
        return None
    game, players, letters = found.groups()
    return checked_rules(game, int(players), **{SWITCHES[letter]: True for letter in letters})


@lru_cache(maxsize=4096)
def write_move(text: str) -> str:
    move = parse_move(text)
    cards = [_CODES[card] for card in move.cards]
    if isinstance(move, Play):
        return "-".join(cards) + ("_" if move.barks else "")
    return "-".join([_CODES[move.name], *(cards if move.seat is None else [f"s{move.seat}"])])


def read_move(code: str) -> str | None:
    parts = code.removesuffix("_").split("-")
    name = _CALLS[parts.pop(0)] if parts[0] in _CALLS else None
    if name and re.fullmatch("s[0-9]", about := "-".join(parts)):
        return str(Call(name, seat=int(about[1])))
    if not set(parts) <= _CARDS.keys():
        return None
    cards = tuple(_CARDS[part] for part in parts)
    return str(Call(name, cards) if name else Play(cards, code.endswith("_")))


def file_lines(rules: RelativeRules, version: int) -> list[str]:
    return [
        "# A game of one of Pore's relatives: one trick a line, its moves in order.",
        f"version: {version}",
        f"game: {rules.game}",
        f"players: {rules.seats}",
        *(f"{name}: {str(getattr(rules, name)).lower()}" for name in SWITCHES.values()),
    ]


def read_line(text: str) -> tuple[list[str], str]:
    """Gives the plays and calls before the first that cannot be read, and that one."""
    moves: list[str] = []
    for written in _MOVE_IN_FILE.findall(re.sub(r"\s*\+\s*", "+", text)):
        try:
            moves.append(str(parse_move(written)))
        except NotationError:
            return moves, written
    return moves, ""
