"""The map: its projection, and the outlines that tools/make_map.py drew with it."""

import json
from functools import cache
from math import cos, dist, radians, sin, sqrt

from .facts import Branch, GameFacts, games
from .files import DATA

OUTLINES = DATA / "map.json"
WIDTH, HEIGHT = 1200, 1000

_CENTRE = (radians(60), radians(5))
_CENTRE_AT = (750, 510)
_EARTH_RADIUS = 1760  # in the map's units


def project(latitude: float, longitude: float) -> tuple[float, float]:
    """Uses Lambert's azimuthal equal-area projection, which does not inflate Greenland."""
    middle, meridian = _CENTRE
    north, east = radians(latitude), radians(longitude) - meridian
    nearness = sin(middle) * sin(north) + cos(middle) * cos(north) * cos(east)
    scale = _EARTH_RADIUS * sqrt(2 / (1 + nearness))
    x = scale * cos(north) * sin(east)
    y = scale * (cos(middle) * sin(north) - sin(middle) * cos(north) * cos(east))
    return _CENTRE_AT[0] + x, _CENTRE_AT[1] - y


def pin_of(game: GameFacts) -> tuple[float, float]:
    """Pins of different branches in one place stand side by side."""
    x, y = project(*game.place.at)
    near = {g.branch for g in games().values() if dist(project(*g.place.at), (x, y)) < 10}
    branches = [branch for branch in Branch if branch in near]
    return x + 26 * (branches.index(game.branch) - (len(branches) - 1) / 2), y


def label_of(game: GameFacts) -> tuple[float, float]:
    across, down = game.place.label
    return across * WIDTH / 100, down * HEIGHT / 100


@cache
def outlines() -> dict[str, str]:
    """Gives the SVG paths of the land, the borders and the graticule."""
    return dict(json.loads(OUTLINES.read_bytes()))
