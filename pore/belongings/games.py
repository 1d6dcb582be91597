"""Which game goes on after an import, when the browser and the file both have one."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from pore.play.match import MATCH_KEY, Match
from pore.play.score_pad import PAD_KEY, ScorePad
from pore.play.shared_game import PASSED_KEY, PassedGame
from pore.storage.store import Record, Store
from pore.training.progress.past_games import past_games

# In a clash both are unfinished and neither continues the other. The browser's own then stays.
Choice = Literal["own", "imported", "clash"]


def bring_games(store: Store, records: Mapping[str, Record]) -> list[str]:
    """Brings in the imported games, and returns the keys of those that clashed.

    Past games must have been merged first.
    """
    undone = {each.name for each in past_games(store).undone}
    choosers: dict[str, Callable[[Any, Any], Choice]] = {
        MATCH_KEY: lambda own, imported: _of_matches(own, imported, undone),
        PASSED_KEY: _of_passed_games,
        PAD_KEY: _of_pads,
    }
    clashes = []
    for key, choose in choosers.items():
        if imported := records.get(key):
            own = store.read(key, type(imported))
            choice = choose(own, imported) if own else "imported"
            if choice == "imported":
                store.write(key, imported)
            elif choice == "clash":
                clashes.append(key)
    return clashes


def _of_matches(own: Match, imported: Match, undone: set[str]) -> Choice:
    if own.line.name != imported.line.name:
        return _of_different(own.is_unfinished, imported.is_unfinished)
    if own.line.name in undone and bool(own.game.score) != bool(imported.game.score):
        return "imported" if own.game.score else "own"
    return _further(own.line.moves, imported.line.moves)


def _of_passed_games(own: PassedGame, imported: PassedGame) -> Choice:
    if own.line.name == imported.line.name:
        return _further(own.line.moves, imported.line.moves)
    return _of_different(own.line.game.to_move is not None, imported.line.game.to_move is not None)


def _of_pads(own: ScorePad, imported: ScorePad) -> Choice:
    if (own.table, own.names) == (imported.table, imported.names):
        return _further(own.entries, imported.entries)
    return _of_different(bool(own.entries), bool(imported.entries))


def _of_different(is_own_going: bool, is_imported_going: bool) -> Choice:
    if not is_imported_going:
        return "own"
    return "clash" if is_own_going else "imported"


def _further(own: Sequence[object], imported: Sequence[object]) -> Choice:
    if own[: len(imported)] == imported:
        return "own"
    return "imported" if imported[: len(own)] == own else "clash"
