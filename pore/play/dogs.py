"""Who the bots are. Each level is a litter, with a dog for every seat of the largest table."""

from dataclasses import replace

from pore.engine.protocol import Seated

from .moments import Viewpoint

# The names follow the order of the faces in web/dog_faces.py, and serve every language.
LITTERS = {
    "beginner": ("Nappi", "Tupsu", "Pipsa", "Hippu", "Nuppu"),
    "steady": ("Musti", "Halli", "Tessu", "Peni", "Jeppe"),
    "master": ("Ukko", "Taika", "Vahti", "Sisu", "Louhi"),
}
DOGS = tuple(name for litter in LITTERS.values() for name in litter)


def with_dogs(viewpoint: Viewpoint, table: Seated, level: str) -> Viewpoint:
    """Gives each bot a dog's name and face, unless the seats go by the compass.

    Those keep their compass names, because that is how they are handed over.
    """
    if not viewpoint.is_usual(table):
        return viewpoint
    players = [table.seats_held_with(seat)[0] for seat in range(table.seats)]
    bots = sorted(set(players) - set(viewpoint.held(table)))
    dogs = dict(zip(bots, LITTERS[level], strict=False))
    names = tuple(dogs.get(player, "") for player in players)
    faces = tuple(DOGS.index(name) if name else None for name in names)
    return replace(viewpoint, names=names, faces=faces)
