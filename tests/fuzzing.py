"""Mutated notation, links and files. Any input must give a result or one of our own errors."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

from pore import PoreError, judge
from pore.content.checking import check_file
from pore.paths import TOP
from pore.play.records import record_from_params, record_from_yaml, record_params
from pore.storage.store import Store
from tests.carrying import bring
from tests.tab import Tab

PIECES = [
    *"+!,.-_~=&:#*[]{}\"' \n\t0179KQJAC♣♥ä²٣\0\ufeff\u202e",
    *("%FF", "%00", "10", "-1", "9" * 5000, "1e999", "nan", "null", "&a ", "*a ", "<b>", "{0}"),
    *("nobody", "risti", "Pore", "kind=play&", "chain=1&", "table=four&", "&lang=fi", "&part=3"),
]
LINKS = [
    "learn?lesson=sevens",
    "puzzles?trick=9C.9H-8S.KH!&chain=0",
    "puzzles?kind=play&goal=win&trick=7H&hand=KC-5D-9S&table=four",
    "puzzles?kind=count&ask=left&tricks=5-0&counters=4-7",
    "puzzles?kind=allowed&trick=8S!&hand=KH-5D-9S&play=KH!",
    "puzzles?kind=relative&relative=karnoffel&chosen=H&trick=6D-JH",
    "puzzles?theme=sets&difficulty=2",
    "table?review=1&move=3&view=steps",
    "family?view=compare&trick=6D-JC-KH-8S&chosen=H&pick=1",
    "family?game=voormsi",
    "teach?view=lab&trick=7H-KC-KS-JC&chain=1",
    "teach?view=present&set=7D-JC~7H-KC-KS-JC_chain&title=Mine&plan=45&part=2",
    "teach?view=present&demo=62",
    "teach?view=share&lesson=pack",
    "teach?view=task&trick=9C-AS",
    "teach?view=print&theme=sets&seed=12&count=6",
]


@cache
def _tab() -> Tab:
    return Tab()


def follow(link: str) -> None:
    """Tab fails if a page shows the notice of an internal fault."""
    page, _, query = link.partition("?")
    if any(known.startswith(f"{page}?") for known in LINKS):
        _tab().go(f"./{page}?{query}")


def check(text: str) -> None:
    if problems := check_file(Path("fuzzed.yaml"), text.encode()).problems:
        raise PoreError(problems[0].message)


def files(pattern: str) -> list[str]:
    return [path.read_text("utf-8") for path in sorted(TOP.glob(pattern))]


def targets() -> dict[str, tuple[list[str], Callable[[str], object]]]:
    records = files("tests/samples/records/*.yaml")
    games = [record_params(record_from_yaml(text.encode()))["game"] for text in records]
    return {
        "notation": (["7H JC KC 7C", "KH+KS! pataysi+♣J", "risti 11, ace of spades"], judge),
        "page links": (LINKS, follow),
        "game links": (games, lambda text: record_from_params({"game": text})),
        "records": (records, lambda text: record_from_yaml(text.encode())),
        "progress": (
            files("tests/samples/progress-*.yaml"),
            lambda text: bring(Store(), text.encode()),
        ),
        "content": (files("lessons/*.yaml") + files("puzzles/*.yaml"), check),
    }


def mutated(text: str, chance: Random) -> str:
    for _ in range(chance.choice((1, 1, 2, 4))):
        start, other = chance.randrange(len(text) + 1), chance.randrange(len(text) + 1)
        piece = chance.choice(["", chance.choice(PIECES), text[other : other + 12]])
        text = text[:start] + piece + text[start + chance.choice((0, 1, 2, 8)) :]
    return text


def fuzz(samples: list[str], read: Callable[[str], object], chance: Random) -> bool:
    """Whether one mutated sample was accepted."""
    text = mutated(chance.choice(samples), chance)
    try:
        with suppress(PoreError):
            read(text)
            return True
    except Exception as error:
        error.add_note(f"The input: {text[:2000]!r}")
        raise
    return False
