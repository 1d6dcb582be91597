"""Short journeys with random inputs, which between them carry out every kind of action.

To time a new action, add it to the errand in which a user would meet it.
"""

from collections.abc import Callable, Iterable

from ..world import World
from . import editing, keeping, learning, playing, teaching, with_a_class, with_friends

ANYWHERE = learning.ERRANDS + playing.ERRANDS + teaching.ERRANDS + editing.ERRANDS + keeping.ERRANDS
ON_SERVERS_ONLY = with_friends.ERRANDS + with_a_class.ERRANDS
LAST_ON_SERVERS = (with_a_class.delete_the_class,)  # The walk needs the class until then.


def run_errands(world: World, errands: Iterable[Callable[[World], None]]) -> None:
    for errand in errands:
        errand(world)
        world.close_tabs()
