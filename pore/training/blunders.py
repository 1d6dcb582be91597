"""A blunder at the table, kept as a puzzle among the learner's mistakes."""

from pore.bots.coach import Advice, Grade, Option, comparison_for
from pore.content.from_game import coached_puzzle
from pore.engine.game import Game

from .learner import Learner
from .progress.puzzle_log import KeptPuzzle, note_first_answer


def keep_blunder(learner: Learner, game: Game, advice: Advice, played: Option) -> None:
    """In the puzzle, every play passes that the review would not call wrong."""
    view = game.view(game.to_move or 0)
    right = [option.play for option in advice.options if not option.is_wrong]
    if played.grade is Grade.BLUNDER and right:
        comparison = comparison_for(view, advice, played)
        puzzle = coached_puzzle(game, right, comparison.idea if comparison else None)
        kept = KeptPuzzle.of(puzzle, learner.library)
        note_first_answer(learner.store, kept, learner.now, is_right=False)
