"""/table?relative=ID: a new game of a relative.

The address gives way to /table as the cards are dealt, so that no reload or Back deals again.
"""

from pore.content.links import LinkError
from pore.engine.errors import PoreError, excerpt
from pore.family.facts import games
from pore.play.match import Match
from pore.play.records import RelativeRules
from pore.play.tab_at_table import set_choosing
from pore.play.table_choices import chosen_setup
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Countdown, Text, group
from pore.screens.kit.effects import Effects, Goto
from pore.screens.visit import Page, Visit
from pore.training.lone_table import fresh_record

from . import keep_or_replace, playing
from .parts import refusal
from .state import unfinished_match


class AcceptInvitation(Action):
    turn: str = ""  # It is the turn of the game in progress that may be replaced.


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
            line = fresh_record(rules)
            watched = Match(line=line, bot="steady", seats=())
            played = Match(line=line, bot=chosen_setup(visit.store).bot)
            playing.begin(visit, watched if _is_watched(visit) else played)
        case keep_or_replace.KeepGame():
            set_choosing(visit.store, False)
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
        question = keep_or_replace.question(visit, current, AcceptInvitation(current.turn))
        return group("page setup", title, Text(question.title, "heading"), question.body)
    deal = Button(words("setup.start"), AcceptInvitation(), style="primary")
    return group("page setup", title, deal, group("pacer", Countdown(0, AcceptInvitation())))


PAGE = Page(_draw, _act)
