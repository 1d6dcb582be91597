"""The games on a map. Names stand clear of the crowded places, each on a line to its pin."""

from collections.abc import Collection

from pore.family.atlas import HEIGHT, WIDTH, label_of, outlines, pin_of, project
from pore.family.facts import Branch, GameFacts, games
from pore.screens.kit.blocks import Block, Group, Shape, Text, group
from pore.screens.visit import Visit

from .parts import family_link

# Each branch has a shape as well as a colour.
_PINS = {
    Branch.ONE: "M-9-9h18v18h-18z",
    Branch.TWO: "M0-13l12 13-12 13-12-13z",
    Branch.FIXED: "M0-13l12 22h-24z",
    Branch.FOUR: "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
}
_CLOSE_UP = (560, 350)  # the part of the map that an entry shows, in the map's units


def branch_mark(branch: Branch) -> Shape:
    pin = Shape("path", {"d": _PINS[branch]}, style=f"kin-pin kin-{branch}")
    return Shape("svg", {"viewBox": "-15 -15 30 30", "aria-hidden": "true"}, (pin,), "", "kin-mark")


def branch_key(visit: Visit, branch: Branch, *more: Block | None, style: str = "body") -> Group:
    name = Text(visit.words(f"family.branch.{branch}.name"), style)
    return group("kin-key", branch_mark(branch), name, more)


def family_map(visit: Visit) -> Group:
    return map_of(visit, games().values(), has_links=True)


def map_of(visit: Visit, shown: Collection[GameFacts], *, has_links: bool) -> Group:
    drawing = _drawing(
        (0, 0, WIDTH, HEIGHT),
        {"aria-hidden": "true"},
        *map(_line, shown),
        *(_pin(game, *pin_of(game)) for game in shown),
    )
    labels = (
        group(
            f"kin-label kin-{game.branch} kin-is-{game.id}",
            Text(visit.say(game.name), "kin-label-name"),
            label=f"{visit.say(game.name)}: {visit.say(game.place)}",
            href=family_link(visit, game=game.id) if has_links else "",
            x=game.place.label[0],
            y=game.place.label[1],
        )
        for game in shown
    )
    return group("kin-map", drawing, labels, label=visit.words("family.map.label"))


def close_up(visit: Visit, game: GameFacts) -> Group:
    (x, y), (width, height) = project(*game.place.at), _CLOSE_UP
    left = min(max(x - width / 2, 0), WIDTH - width)
    top = min(max(y - height / 2, 0), HEIGHT - height)
    halo = Shape("circle", {"cx": round(x), "cy": round(y), "r": 30}, style="kin-halo")
    label = visit.words("family.map.of", place=visit.say(game.place))
    view = (round(left), round(top), width, height)
    return group(
        "kin-map", _drawing(view, {"role": "img", "aria-label": label}, halo, _pin(game, x, y))
    )


def _drawing(view: tuple[int, ...], spoken: dict[str, str], *marks: Shape) -> Shape:
    layers = (
        Shape("path", {"d": outlines()[name]}, style=f"kin-{name}")
        for name in ("graticule", "land", "borders")
    )
    return Shape("svg", {"viewBox": " ".join(map(str, view)), **spoken}, (*layers, *marks))


def _pin(game: GameFacts, x: float, y: float) -> Shape:
    shape = Shape("path", {"d": _PINS[game.branch]}, style=f"kin-pin kin-{game.branch}")
    return Shape("g", {"transform": f"translate({x:.0f} {y:.0f})"}, (shape,))


def _line(game: GameFacts) -> Shape:
    (x, y), (across, down) = project(*game.place.at), label_of(game)
    path = f"M{x:.0f} {y:.0f}L{across:.0f} {down:.0f}"
    return Shape("path", {"d": path}, style="kin-line")
