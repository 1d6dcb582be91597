"""Who the bots are. Each level is a litter, with a dog for every seat of the largest table."""

from dataclasses import replace

from pore.engine.protocol import Seated

from .moments import Viewpoint

# In the order of their faces in web/dog_faces.py. The names are the same in every language.
LITTERS = {
    "beginner": ("Nappi", "Tupsu", "Pipsa", "Hippu", "Nuppu"),
    "steady": ("Musti", "Halli", "Tessu", "Peni", "Jeppe"),
    "master": ("Ukko", "Taika", "Vahti", "Sisu", "Louhi"),
}
DOGS = tuple(name for litter in LITTERS.values() for name in litter)


def with_dogs(viewpoint: Viewpoint, table: Seated, level: str) -> Viewpoint:
    """Where seats go by the compass, which is how they are handed over, the bots do too."""
    if not viewpoint.is_usual(table):
        return viewpoint
    players = [table.seats_held_with(seat)[0] for seat in range(table.seats)]
    bots = sorted(set(players) - set(viewpoint.held(table)))
    dogs = dict(zip(bots, LITTERS[level], strict=False))
    names = tuple(dogs.get(player, "") for player in players)
    faces = tuple(DOGS.index(name) if name else None for name in names)
    return replace(viewpoint, names=names, faces=faces)
