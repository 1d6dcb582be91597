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


def _judged_game(name: str) -> str:
    try:
        game = name if name in rankings() else find_game(name).id
    except PoreError:
        game = ""
    if game not in rankings():
        raise PoreError("relative-game", games=", ".join(rankings()), game=excerpt(name, 40))
    return game


JudgedGame = Annotated[str, AfterValidator(_judged_game)]
