"""Redraws pore/family/data/map.json from Natural Earth's 1:50m countries (public domain).

    npm pack world-atlas@2.0.2 && tar xzf world-atlas-2.0.2.tgz
    pip install shapely
    python -m tools.make_map package/countries-50m.json

The outlines are projected, clipped to the map, simplified, and written as SVG path data.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, pairwise
from pathlib import Path

import shapely

from pore.family.atlas import HEIGHT, OUTLINES, WIDTH, project

# A margin keeps the cut edges, and their strokes, out of sight.
FRAME = shapely.box(-10, -10, WIDTH + 10, HEIGHT + 10)
TOLERANCE = 1.1  # in the map's units, which are about 3.6 km
SMALLEST_ISLAND = 6  # keeps the Faroes
CREDIT = "Natural Earth 4.1.0, 1:50m (public domain), by way of world-atlas 2.0.2"

Line = list[tuple[float, float]]


def main(source: str) -> None:
    topology = json.loads(Path(source).read_bytes())
    arcs = [projected_arc(arc, **topology["transform"]) for arc in topology["arcs"]]
    polygons = [
        rings
        for country in topology["objects"]["countries"]["geometries"]
        for rings in (country["arcs"] if country["type"] == "MultiPolygon" else [country["arcs"]])
    ]
    shapes = (shapely.Polygon(ring_of(rings[0], arcs)) for rings in polygons)
    # A country around the far side of the globe would come out inside out, covering the map.
    near = (shape.buffer(0) for shape in shapes if not shape.contains(FRAME))
    land = shapely.union_all([shape & FRAME for shape in near]).simplify(TOLERANCE)
    coasts = (part.exterior for part in shapely.get_parts(land) if part.area >= SMALLEST_ISLAND)

    uses = Counter(max(arc, ~arc) for rings in polygons for ring in rings for arc in ring)
    borders = [arcs[arc] for arc, count in uses.items() if count > 1]
    parallels = [[project(lat, lon) for lon in range(-120, 121, 2)] for lat in range(40, 81, 10)]
    meridians = [[project(lat, lon) for lat in range(30, 81, 2)] for lon in range(-80, 81, 20)]
    found = {
        "source": CREDIT,
        "land": path(coasts),
        "borders": path(clipped(borders, TOLERANCE)),
        "graticule": path(clipped(parallels + meridians, 0.4)),
    }
    OUTLINES.write_text(json.dumps(found, indent=0) + "\n", encoding="utf-8")
    print(f"{OUTLINES.name}: {OUTLINES.stat().st_size} bytes")


def projected_arc(arc: list[list[int]], scale: list[float], translate: list[float]) -> Line:
    """TopoJSON stores each point as a step from the last, on a grid."""
    xs, ys = (accumulate(steps) for steps in zip(*arc, strict=True))
    return [
        project(y * scale[1] + translate[1], x * scale[0] + translate[0])
        for x, y in zip(xs, ys, strict=True)
    ]


def ring_of(indices: list[int], arcs: list[Line]) -> Line:
    return [point for n in indices for point in (arcs[n] if n >= 0 else arcs[~n][::-1])]


def clipped(lines: list[Line], tolerance: float) -> list[shapely.LineString]:
    inside = (shapely.LineString(line) & FRAME for line in lines)
    parts = (part for line in inside for part in shapely.get_parts(line) if not part.is_empty)
    return [part.simplify(tolerance) for part in parts]


def path(lines: Iterable[shapely.LineString]) -> str:
    pieces = []
    for line in lines:
        points = [(round(x), round(y)) for x, y in line.coords]
        steps = [f"{x - a} {y - b}" for (a, b), (x, y) in pairwise(points) if (a, b) != (x, y)]
        if steps:
            pieces.append("M{} {}l".format(*points[0]) + " ".join(steps).replace(" -", "-"))
    return "".join(pieces)


if __name__ == "__main__":
    main(*sys.argv[1:])
