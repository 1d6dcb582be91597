"""How Pore's table and plays are written in a link and in a file.

In a link a card is one character, "-" joins the cards of a set, and "_" is a bark.
"""

import re
from functools import lru_cache
from string import ascii_lowercase, digits

from pore.engine.errors import NotationError, RulesError
from pore.engine.notation import parse_play, parse_trick
from pore.engine.ranking import PACK
from pore.engine.rules import FULL_COUNTERS, HAND_SIZE, TABLES, USUAL, Rules

from ..record_error import RecordError

CARDS = dict(zip(ascii_lowercase + digits, PACK, strict=True))
LETTERS = {card: letter for letter, card in CARDS.items()}
# Each letter says that its switch is not set as usual.
SWITCHES = {"d": "single_deal", "c": "chain", "w": "worthless_sets_score", "b": "last_seat_barks"}
MOVE_CODE = re.compile(r".(?:-.)*_?", re.DOTALL)
_TABLE = re.compile(rf"({'|'.join(TABLES)})\.([0-9]{{1,2}})(d?c?w?b?)")


def checked_rules(table: str, counters: int, **switches: bool) -> Rules:
    """Makes the rules. Only the chain can be wrong, since the rest has been checked."""
    try:
        return Rules(table=table, counters=counters, **switches)
    except RulesError as error:
        raise RecordError("chain") from error


def write_table(rules: Rules) -> str:
    letters = (k for k, name in SWITCHES.items() if getattr(rules, name) != getattr(USUAL, name))
    return f"{rules.table}.{rules.counters}{''.join(letters)}"


def read_table(code: str) -> Rules | None:
    if not (found := _TABLE.fullmatch(code)) or not 1 <= int(found[2]) <= FULL_COUNTERS:
        return None
    table, counters, letters = found.groups()
    switches = {SWITCHES[letter]: not getattr(USUAL, SWITCHES[letter]) for letter in letters}
    return checked_rules(table, int(counters), **switches)


@lru_cache(maxsize=4096)
def write_move(text: str) -> str:
    play = parse_play(text)
    return "-".join(LETTERS[card] for card in play.cards) + ("_" if play.barks else "")


def read_move(code: str) -> str | None:
    letters = code.removesuffix("_")[::2]
    if not 1 <= len(letters) <= HAND_SIZE or not set(letters) <= CARDS.keys():
        return None
    return "+".join(str(CARDS[each]) for each in letters) + ("!" if code.endswith("_") else "")


def file_lines(rules: Rules, version: int) -> list[str]:
    return [
        "# A game of Pore: one trick a line, its plays in order.",
        f"version: {version}",
        f"table: {rules.table}",
        f"counters: {rules.counters}",
        *(f"{name}: {str(getattr(rules, name)).lower()}" for name in SWITCHES.values()),
    ]


def read_line(text: str) -> tuple[list[str], str]:
    """Gives the plays before the first one that cannot be read, and the text from there on."""
    words = re.findall(r"[^\s,;]+", re.sub(r"\s*\+\s*", "+", text))
    for count in range(len(words), 0, -1):
        try:
            plays = parse_trick(text if count == len(words) else " ".join(words[:count]))
        except NotationError:
            continue
        return list(map(str, plays)), " ".join(words[count:])
    return [], text if words else ""
