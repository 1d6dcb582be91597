"""A blunder at the table: warned of, and kept as a puzzle among the learner's mistakes."""

from typing import cast

from pore.bots.coach import Advice, Grade, Option, comparison_for
from pore.content.from_game import coached_puzzle
from pore.engine.game import Game
from pore.engine.notation import parse_play
from pore.engine.view import View
from pore.play.deal_review import advice_for
from pore.play.match import Match
from pore.play.tab_at_table import DOUBTED_KEY, Doubted
from pore.play.table_choices import table_options
from pore.storage.store import Store

from .learner import Learner
from .progress.puzzle_log import KeptPuzzle, note_first_answer


def view_to_advise(match: Match) -> View | None:
    """Gives the view of the person on turn, if the game has a coach."""
    moment = match.moment
    can_advise = match.line.description.has_coach and moment.is_players_turn
    return cast(View, moment.view) if can_advise else None


def warns_of(store: Store, match: Match, move: str) -> bool:
    """Tells whether to warn of the move, and if so keeps it for the warning to show."""
    if not table_options(store).warn or not (view := view_to_advise(match)):
        return False
    if is_blunder := advice_for(view).of(parse_play(move)).grade is Grade.BLUNDER:
        store.write(DOUBTED_KEY, Doubted(turn=match.turn, move=move))
    return is_blunder


def note_blunder(learner: Learner, match: Match, move: str) -> None:
    """Nothing is kept if the player sees more than the coach does, or plays for both sides."""
    view, sees_all = view_to_advise(match), table_options(learner.store).open_hands
    if view and not sees_all and len({*map(view.side_of, match.held)}) == 1:
        advice, game = advice_for(view), match.line.pore_after(match.made)
        keep_blunder(learner, game, advice, advice.of(parse_play(move)))


def keep_blunder(learner: Learner, game: Game, advice: Advice, played: Option) -> None:
    """Keeps a blunder as a puzzle, in which every play passes that the review would accept."""
    view = game.view(game.to_move or 0)
    right = [option.play for option in advice.options if not option.is_wrong]
    if played.grade is Grade.BLUNDER and right:
        comparison = comparison_for(view, advice, played)
        puzzle = coached_puzzle(game, right, comparison.idea if comparison else None)
        kept = KeptPuzzle.of(puzzle, learner.library)
        note_first_answer(learner.store, kept, learner.now, is_right=False, played=str(played.play))
