"""What each tap does to a game on one phone that is passed round."""

from pore.storage.store import TAB, Record, Store

from .following import FOLLOWING_KEY, Follower
from .replies import replies
from .shared_game import PASSED_KEY, PassedGame, due_place, seats_at, secret_seed, shared_start
from .table_choices import chosen_setup

_PASSING_KEY = TAB + "passing"


class Passing(Record):
    """Says whose hand is uncovered. It ends with the tab, so a new tab opens covered."""

    place: int


def passed_game(store: Store) -> PassedGame | None:
    return store.read(PASSED_KEY, PassedGame)


def moves_made(store: Store) -> int | None:
    """Gives the count that every tap carries, so that a repeated or outdated one does nothing."""
    game = passed_game(store)
    return len(game.line.moves) if game else None


def holder(store: Store, now: float) -> Follower | None:
    """Gives the one who holds the phone, until they have seen all that their move led to."""
    game, follower = passed_game(store), _uncovered(store)
    if game is None or follower is None:
        return None
    is_watching = follower.followed(store, now).wait is not None
    return follower if is_watching or due_place(game.line) == follower.place else None


def keep_up(store: Store, now: float) -> None:
    if follower := _uncovered(store):
        follower.keep_up(store, now)


def begin(store: Store, people: tuple[int, ...]) -> None:
    setup = chosen_setup(store)
    game = PassedGame(line=shared_start(setup, secret_seed()), people=people, bot=setup.bot)
    store.write(PASSED_KEY, _with_replies(game))
    store.remove(_PASSING_KEY)


def uncover(store: Store) -> None:
    if (game := passed_game(store)) and (due := due_place(game.line)) is not None:
        store.remove(FOLLOWING_KEY)
        store.write(_PASSING_KEY, Passing(place=due))


def play(store: Store, move: str) -> None:
    """Only the person whose hand is uncovered may move."""
    game, follower = passed_game(store), _uncovered(store)
    if game is None or follower is None or due_place(game.line) != follower.place:
        return
    if move in map(str, game.line.game.legal_moves()):
        game = _with_replies(game.model_copy(update={"line": game.line.then([move])}))
        seen = game.seen | {follower.place: len(game.line.moves)}
        store.write(PASSED_KEY, game.model_copy(update={"seen": seen}))


def _uncovered(store: Store) -> Follower | None:
    game, passing = passed_game(store), store.read(_PASSING_KEY, Passing)
    if game is None or passing is None or passing.place not in game.people:
        return None
    name, seen = f"{game.line.name}:{passing.place}", game.seen.get(passing.place, 0)
    return Follower(game.line, name, passing.place, game.people, seen)


def _with_replies(game: PassedGame) -> PassedGame:
    line = game.line.then(replies(game.line, seats_at(game.line.game, game.people), game.bot))
    return game.model_copy(update={"line": line})
