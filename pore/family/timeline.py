"""The games in the order of their first mentions, and where a year lies on the axis."""

from .facts import GameFacts, games

_FIRST_YEAR, _LAST_YEAR = 1400, 2010
CENTURIES = range(_FIRST_YEAR, _LAST_YEAR, 100)


def oldest_first() -> list[GameFacts]:
    """Games whose first mention is not known come last."""
    return sorted(games().values(), key=_first_year)


def along(year: int) -> float:
    """Tells how far along the axis the year lies, in per cent."""
    return round(100 * (year - _FIRST_YEAR) / (_LAST_YEAR - _FIRST_YEAR), 1)


def spans(game: GameFacts) -> list[tuple[float, float]]:
    """Gives the start and the end of each of the game's mentions, in per cent of the axis."""
    return [(along(record.years[0]), along(record.years[1])) for record in game.records]


def _first_year(game: GameFacts) -> int:
    return game.first_record.years[0] if game.first_record else _LAST_YEAR
