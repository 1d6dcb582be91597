"""/table?relative=ID: a new game of a relative.

The address gives way to /table as the cards are dealt, so that no reload or Back deals again.
"""

from pore.content.links import LinkError
from pore.engine.errors import PoreError, excerpt
from pore.family.facts import games
from pore.play.match import Match
from pore.play.records import GameRecord, RelativeRules
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Countdown, Text, group
from pore.screens.kit.effects import Effects, Goto
from pore.screens.visit import Page, Visit

from . import playing, replacing
from .parts import refusal
from .state import chosen_setup, fresh_seed, set_choosing, unfinished_match


class AcceptInvitation(Action):
    turn: str = ""  # of the game in progress that may be replaced


def _rules(visit: Visit) -> RelativeRules:
    """Raises a PoreError that names what is wrong with the address."""
    players, length = visit.param("players"), visit.param("length")
    if players not in ("", *"123456789"):
        raise LinkError("link.players", value=excerpt(players))
    if length not in ("", "deal", "full"):
        raise LinkError("link.length", value=excerpt(length))
    game, single_deal = excerpt(visit.param("relative")), length == "deal" or _is_watched(visit)
    return RelativeRules.of(game, int(players) if players else None, single_deal=single_deal)


def _is_watched(visit: Visit) -> bool:
    return visit.param("watch") == "1"


def _act(visit: Visit, action: Action) -> Effects:
    try:
        rules, current = _rules(visit), unfinished_match(visit)
    except PoreError:
        return ()
    match action:
        case AcceptInvitation(turn) if current is None or turn == current.turn:
            line = GameRecord(rules, fresh_seed())
            watched = Match(line=line, bot="steady", seats=())
            played = Match(line=line, bot=chosen_setup(visit).bot)
            playing.begin(visit, watched if _is_watched(visit) else played)
        case replacing.KeepGame():
            set_choosing(visit, False)
        case _:
            return ()
    return (Goto(visit.link("table"), replace=True),)


def _draw(visit: Visit) -> Block:
    words = visit.words
    try:
        rules = _rules(visit)
    except PoreError as error:
        return refusal(visit, error)
    title = Text(games()[rules.game].name.in_language(words.language), "title")
    if current := unfinished_match(visit):
        question = replacing.question(visit, current, AcceptInvitation(current.turn))
        return group("page setup", title, Text(question.title, "heading"), question.body)
    deal = Button(words("setup.start"), AcceptInvitation(), style="primary")
    return group("page setup", title, deal, group("pacer", Countdown(0, AcceptInvitation())))


PAGE = Page(_draw, _act)
