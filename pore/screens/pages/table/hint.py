"""A hint in a game that has no coach: the move that `steady` would make, and what it does."""

from typing import cast

from pore.bots.relatives import steady
from pore.bots.relatives.odds import Odds
from pore.engine.calls import Call, Move
from pore.engine.plays import Play
from pore.family.view import RelativeView
from pore.play.match import Match
from pore.screens.kit.blocks import Button, Text, group
from pore.screens.kit.guide import Guide
from pore.screens.visit import Dialog, Visit

from .parts import guide_for
from .state import PlayMove, about_match


def reasons(guide: Guide, view: RelativeView, move: Move) -> list[str]:
    """Tells what the judge can say of `move` from this seat. It claims nothing of later tricks."""
    words = guide.words
    if isinstance(move, Call):
        return [guide.question() or words(f"relative.offer.{move.name}")]
    odds = Odds(view)
    after = odds.after(move)
    told = [guide.tell_play(after, len(view.trick.steps))]
    if not after.steps[-1].takes_over:
        plays = (each for each in view.moves if isinstance(each, Play))
        if view.winning_side == odds.side:
            told.append(words("hint.ours"))
        elif any(odds.after(play).steps[-1].takes_over for play in plays):
            told.append(words("hint.holds-back"))
        else:
            told.append(words("hint.cannot-win"))
    elif any(view.side_of(seat) != odds.side for seat in view.order[len(after.steps) : after.size]):
        # The count is of plain single cards, so it would be wrong for a set or a promoted card.
        if len(move.cards) == 1 and not view.counts_as:
            threats = odds.fewest_threats(after)
            told.append(words("hint.threats", count=threats) if threats else words("hint.safe"))
    else:
        told.append(words("hint.last"))
    return [*told, words(f"relative.risk.{view.game}")] if move.barks else told


def _hint(visit: Visit, match: Match) -> Dialog | None:
    words, moment = visit.words, match.moment
    if match.line.description.has_coach or not moment.is_players_turn:
        return None
    view, guide = cast(RelativeView, moment.view), guide_for(visit, moment)
    move = steady.choose(view)
    name = guide.move_name(move) if move.cards or isinstance(move, Call) else words("hint.pass")
    told = group(
        "option-text",
        Text(name, "grade", icon="star"),
        Text(" ".join(reasons(guide, view, move)), "option-reason"),
    )
    cards = group("option-cards", guide.painter().row(move.cards, "fanned"))
    body = group(
        "options advice",
        group("option is-best", cards if move.cards else None, told),
        Text(words("hint.about"), "small"),
        Button(words("hint.follow"), PlayMove(match.turn, str(move)), style="primary"),
    )
    return Dialog(words("hint.button"), body)


DIALOGS = {"hint": about_match(_hint)}
