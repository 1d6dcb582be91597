"""Lesson and puzzle files at and beyond the limits."""

from collections.abc import Callable

from pore.content.document import MAX_BYTES
from pore.content.puzzles import MAX_PUZZLES

PUZZLES, LESSON = "title: T\npuzzles:\n", "title: T\nsteps:\n"
# Every throw is as good as another, so the lines of play multiply.
WIDE_DEAL = (
    "kind: deal, hands: [5C 5S 5H, 6C 6S 6H], leader: 1, stock: 6D 5D AC QC AS QS AH QH, moves: "
    "[6C, {goal: throw-away}, 6S, {goal: throw-away}, 6H, {goal: throw-away}, 6D, "
    "{goal: throw-away}, AC, {goal: throw-away}]"
)


def many(start: str, line: str, count: int) -> str:
    return start + "".join(line.replace("#", str(number)) for number in range(count))


def puzzles(count: int) -> str:
    return many(PUZZLES, "- {id: p#, trick: 7H JC KH 8S}\n", count)


def laughs() -> str:
    levels = (f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9))
    return "a0: &a0 [x]\n" + "".join(levels)


ACCEPTED: dict[str, Callable[[], str]] = {
    "3,000 bare puzzles": lambda: puzzles(3_000),
    "3,000 puzzles that look for an unbeatable lead": lambda: many(
        PUZZLES, "- {id: p#, kind: play, hand: JC JS JH, goal: lead-unbeatable}\n", 3_000
    ),
    "30,000 bare puzzles (1 MB)": lambda: puzzles(30_000),
}
REFUSED: dict[str, Callable[[], str]] = {
    "a file of 100 MB": lambda: "#" * 100_000_000,
    "a million open brackets": lambda: "a: " + "[" * 1_000_000,
    "aliases nine deep, nine wide": laughs,
    "a 1 MB text, aliased 1,000 times": lambda: f"a: &a {'x' * 10**6}\nb: [{'*a, ' * 1000}]",
    "a million values": lambda: "a: [" + "x," * (MAX_BYTES // 2 - 4) + "]",
    "100,000 unknown keys": lambda: many(PUZZLES + "- id: a\n", "  k#: x\n", 100_000),
    "400,000 repeated keys": lambda: "a: x\n" * 400_000,
    "one puzzle too many": lambda: puzzles(MAX_PUZZLES + 1),
    "49,000 wrong answers": lambda: many(PUZZLES, "- {id: p#,trick: 7H JC,answer: JC}\n", 49_000),
    "49,000 good puzzles, then too long a text": lambda: (
        puzzles(49_000) + f"- {{id: last, trick: 7H JC, note: {'x' * 10_001}}}"
    ),
    "a set of 500,000 cards": lambda: f"{PUZZLES}- id: a\n  trick: {'9C+' * 500_000}9S",
    "900,000 accents on one letter": lambda: "title: a" + "\u0301\u0316" * 450_000,
    "1,000 scripted deals, each with many lines of play": lambda: many(
        f"{LESSON}- &deal {{id: first, {WIDE_DEAL}}}\n", "- {<<: *deal, id: d#}\n", 999
    ),
}
