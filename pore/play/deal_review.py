"""A finished deal, and the learner's decisions in it that mattered."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache

from pore.bots.coach import Advice, Option, advise
from pore.bots.forcing import deal_winner
from pore.bots.outlook import deal_chances
from pore.engine.notation import parse_play
from pore.engine.view import View

from .match import Match
from .moments import ends_trick

FEWEST, MOST = 2, 3

# A page is drawn again at every tap, and a view is immutable.
advice_for = lru_cache(maxsize=512)(advise)
_chances_for = lru_cache(maxsize=512)(deal_chances)


@dataclass(frozen=True)
class Decision:
    index: int  # It is the move's index in the record.
    trick: int  # Tricks count from 1 in each deal.
    view: View
    advice: Advice
    played: Option

    @property
    def is_wrong(self) -> bool:
        return self.played.is_wrong

    @property
    def chance(self) -> float:
        """Gives the chance of winning the deal, after the play."""
        return _chances_for(self.view)[self.played.play.cards]

    @property
    def chance_before(self) -> float:
        """Gives the chance with the coach's play. Only a wrong play is said to cost anything."""
        best = _chances_for(self.view)[self.advice.options[0].play.cards]
        return max(best, self.chance) if self.is_wrong else self.chance


def deals_finished(match: Match) -> int:
    game = match.game
    return game.deal_number - (game.to_move is not None)


def moves_of_deal(match: Match, deal: int) -> range:
    def first_of(number: int) -> int:
        counts = range(match.made)
        return bisect_left(counts, number, key=lambda count: match.line.after(count).deal_number)

    return range(first_of(deal), first_of(deal + 1))


def can_review(match: Match, deal: int) -> bool:
    if not match.line.description.has_coach or not 1 <= deal <= deals_finished(match):
        return False
    moves = moves_of_deal(match, deal)
    return any(index in moves for index in match.chosen)


def decisions(match: Match, deal: int) -> list[Decision]:
    """Gives the moves that a person chose from among several."""
    moves, found = moves_of_deal(match, deal), []
    for index in (index for index in match.chosen if index in moves):
        game = match.line.pore_after(index)
        if len(game.legal_moves()) > 1:
            view = game.view(game.to_move or 0)
            advice = advice_for(view)
            trick = 1 + sum(ends_trick(match.line, n + 1) for n in range(moves.start, index))
            played = advice.of(parse_play(match.line.moves[index]))
            found.append(Decision(index, trick, view, advice, played))
    return found


def deal_won_by(match: Match, deal: int) -> int | None:
    """Gives None if a bark ended the game first."""
    return deal_winner(match.line.pore_after(moves_of_deal(match, deal).stop))


def that_mattered(made: list[Decision]) -> list[Decision]:
    """Picks the costliest mistakes and, if they are few, the right choices that saved most."""
    wrong = sorted((each for each in made if each.is_wrong), key=lambda each: -each.played.loss)
    right = sorted((each for each in made if not each.is_wrong), key=lambda each: -_saved(each))
    picked = wrong[:MOST] + right[: max(0, FEWEST - len(wrong))]
    return sorted(picked, key=lambda each: (not each.is_wrong, each.index))


def _saved(decision: Decision) -> float:
    options = decision.advice.options
    return sum(option.loss for option in options) / len(options) - decision.played.loss
