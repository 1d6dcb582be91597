"""How well a person plays, by the coach. Each move is graded as it is made."""

from pore.engine.notation import parse_play

from .deal_review import advice_for
from .match import Match

_SOUND, _WRONG, _NO_CHOICE = "+", "-", "."


def graded(match: Match) -> Match:
    """Gives the match a mark for each move made, if its game has a coach."""
    if not match.line.description.has_coach or len(match.marks) >= match.made:
        return match
    marks = (_mark(match, index) for index in range(len(match.marks), match.made))
    return match.model_copy(update={"marks": match.marks + "".join(marks)})


def sound_choices(match: Match) -> tuple[int, int]:
    """Tells how many choices were no mistake, and how many there were."""
    marks = match.marks[: match.made]
    return marks.count(_SOUND), len(marks) - marks.count(_NO_CHOICE)


def _mark(match: Match, index: int) -> str:
    if index not in match.chosen or len((game := match.line.pore_after(index)).legal_moves()) < 2:
        return _NO_CHOICE
    played = advice_for(game.view(game.to_move or 0)).of(parse_play(match.line.moves[index]))
    return _WRONG if played.is_wrong else _SOUND
