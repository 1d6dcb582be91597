"""How a file names one of Pore's relatives, and its chosen suits."""

from typing import Annotated

from pydantic import AfterValidator, PlainValidator

from pore.engine.errors import PoreError, excerpt
from pore.family.facts import find_game
from pore.family.judge import parse_suits
from pore.family.rankings import rankings

Suits = Annotated[
    str, PlainValidator(lambda text: "".join(parse_suits(text)), json_schema_input_type=str)
]


def judged_game(name: str) -> str | None:
    """Gives the id of the relative with this name, if its tricks can be judged."""
    try:
        game = name if name in rankings() else find_game(name).id
    except PoreError:
        return None
    return game if game in rankings() else None


def _judged_game(name: str) -> str:
    if game := judged_game(name):
        return game
    raise PoreError("relative-game", games=", ".join(rankings()), game=excerpt(name, 40))


JudgedGame = Annotated[str, AfterValidator(_judged_game)]
