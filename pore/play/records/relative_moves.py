"""A relative's moves in a link, which has no single character to spare for each of 52 cards.

A card is its rank and suit, as in "th" for 10H. A call is "z" and a letter for its name, and a
seat is "s" and its number. "-" joins the parts of a move, and "_" is a risk.
"""

import re
from functools import lru_cache
from string import ascii_lowercase

from pore.engine.calls import CALL_NAMES, Call, parse_move
from pore.engine.cards import ALL_CARDS
from pore.engine.plays import Play

MOVE = re.compile(r"..?(?:-..?)*_?", re.DOTALL)
_CARDS = {str(card).lower().replace("10", "t"): card for card in ALL_CARDS}
_CALLS = {f"z{letter}": name for letter, name in zip(ascii_lowercase, CALL_NAMES, strict=False)}
_CODES = {thing: code for code, thing in (*_CARDS.items(), *_CALLS.items())}


@lru_cache(maxsize=4096)
def write_move(text: str) -> str:
    move = parse_move(text)
    cards = [_CODES[card] for card in move.cards]
    if isinstance(move, Play):
        return "-".join(cards) + "_" * move.barks
    return "-".join([_CODES[move.name], *(cards if move.seat is None else [f"s{move.seat}"])])


def read_move(code: str) -> str | None:
    """None if it is damaged."""
    parts = code.removesuffix("_").split("-")
    name = _CALLS[parts.pop(0)] if parts[0] in _CALLS else None
    if name and re.fullmatch("s[0-9]", about := "-".join(parts)):
        return str(Call(name, seat=int(about[1])))
    if not set(parts) <= _CARDS.keys():
        return None
    cards = tuple(_CARDS[part] for part in parts)
    return str(Call(name, cards) if name else Play(cards, code.endswith("_")))
