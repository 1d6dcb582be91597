"""/teach?view=present: a lesson, puzzles or a game on the projector."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from pore.classroom.showings import SHOWINGS, Showing
from pore.engine.errors import PoreError
from pore.screens.exercises.exercise import Answer
from pore.screens.exercises.step_ranking import ranking_dialog
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Group, Text, group
from pore.screens.kit.departures import Depart, as_detour, back_button, way_back
from pore.screens.kit.effects import Effects
from pore.screens.kit.plan_links import notes_dialog, place_in_plan, plan_params, way_out
from pore.screens.kit.presenter_tools import tool
from pore.screens.visit import Dialog, Page, Visit

from ..projector import broken_link, progress, projector, title_card
from ..slide_tools import NO_PHONES, Phones, lab_tool, sharing_tools
from ..subjects import subject_of
from .deck import TITLE, Deck
from .game_slides import ranking_at
from .links import presenting_in_plan, showing_link
from .polls import PAD_NUMBERS, CountFor, CountHands, Poll
from .room_turns import MarkMove, Turn
from .slide_view import slide_parts


class Present(Action):
    key: Literal["next", "back", "skip", "restart", "hands", "erase"]


class TypeDigit(Action):
    digit: int


def settle(visit: Visit) -> None:
    """Opening a presentation makes it the one that /teach leads back to."""
    with suppress(PoreError):  # Drawing says what is wrong with the link.
        deck = Deck(visit, subject_of(visit))
        _keep(visit, deck.stored or deck.beginning)


def draw(visit: Visit, phones: Phones = NO_PHONES) -> Block:
    words = visit.words
    try:
        deck = Deck(visit, subject_of(visit))
    except PoreError as error:
        return broken_link(visit, error)
    at, place = deck.showing, place_in_plan(visit)
    slide, here = deck.slide(at), showing_link(visit, at)
    title = place.shown_title if place else deck.subject.title
    back = Button(words("back"), Present("back"))
    forward = Button(words("present.next"), Present("next"))
    share = visit.link("teach", view="share", **deck.subject.params, **plan_params(visit))
    tools = sharing_tools(visit, as_detour(visit, Depart(share), here), phones.lobby)
    if slide and deck.steps > 1:
        tools.append(tool(words("present.skip"), "redo", "s", Present("skip")))
    if slide and slide.trick:
        tools.insert(0, lab_tool(visit, slide.trick, here))
    if slide and slide.asks:
        hands = tool(words("hands.title"), "hand", "h", Present("hands"))
        tools.insert(0, replace(hands, pressed=at.counting is not None))
        forward = replace(forward, label=words("hands.next" if at.counting else "present.reveal"))
    if slide and slide.turn:
        forward = replace(forward, label=words("room.play"))
        if slide.turn.marking_next(at):
            back = replace(back, label=words("room.other"))
    if at.step == TITLE:
        forward = replace(forward, label=words("present.start"))
        if place:
            back = replace(place.stop(place.at_stop - 1), label=back.label)
    elif at.step == deck.end:
        stay = replace(forward, disabled=True)
        if place:
            forward = place.onward if place.following else stay
        else:
            forward = back_button(visit) or stay
    # Showing how many tricks are to come would tell the class how its deal is going.
    place_shown = None if deck.subject.room_plays else progress(visit, at.step, deck.steps)
    return projector(
        visit,
        "" if slide else "interlude",
        slide_parts(visit, slide, at, phones) if slide else _interlude(deck, at, title),
        _keys(),
        head=[*([Text(title, "title"), place_shown] if slide else ()), *phones.bar],
        tools=tools,
        back=back,
        is_rapid=slide is not None and slide.asks is None and slide.turn is None,
        forward=forward,
        warning=phones.cut_off,
    )


def _keep(visit: Visit, at: Showing) -> None:
    SHOWINGS.keep(visit.store, at, is_latest=way_back(visit) is None)


def _interlude(deck: Deck, at: Showing, title: str) -> Group:
    visit, subject = deck.visit, deck.subject
    words, place = visit.words, place_in_plan(visit)
    parts: list[Block | None]
    if at.step == TITLE:
        is_first = place is None or place.number == 1
        parts = [
            Text(subject.summary, "lead") if subject.summary else None,
            Text(place.timing, "interlude-hint", icon="timer") if place else None,
            Text(_key_list(deck), "interlude-hint") if is_first else None,
        ]
    else:
        coming = place.coming if place else ""
        parts = [Text(coming or words("present.finished"), "lead"), group("tags", _ways_on(deck))]
    return title_card(visit, title, parts, cover=subject.cover, relative=subject.relative)


def _key_list(deck: Deck) -> str:
    """A presentation that asks nothing has no show of hands to offer."""
    asks = any(slide.asks for step in range(deck.end) for slide in deck.slides(step))
    keys = ("moving", "hands", "others") if asks else ("moving", "others")
    return " · ".join(deck.visit.words(f"present.keys.{each}") for each in keys)


def _ways_on(deck: Deck) -> Iterator[Button]:
    visit, words = deck.visit, deck.visit.words
    yield Button(words("present.again"), Present("restart"), icon="replay")
    if seed := deck.subject.params.get("demo"):
        deal = {**deck.subject.params, "demo": str(int(seed) + 1)}
        another = presenting_in_plan(visit, deal)
        yield another.button(words("present.another-deal"), icon="new")
    if place := place_in_plan(visit):
        yield Button(words("plan.back"), href=place.plan_link, icon="notes")
    else:
        yield Button(words("present.leave"), href=way_out(visit), icon="teach")


def _keys() -> Group:
    """Binds the keys that have no button. Every slide has them all, so no early press is lost."""
    actions: dict[str, Action] = {str(digit): TypeDigit(digit) for digit in range(10)}
    actions |= {"Backspace": Present("erase"), "Home": Present("restart"), "h": Present("hands")}
    actions |= {"s": Present("skip"), "S": Present("skip")}
    return group("keys-only", (Button(key, does, keys=(key,)) for key, does in actions.items()))


def _act(visit: Visit, action: Action) -> Effects:
    try:
        deck = Deck(visit, subject_of(visit))
    except PoreError:
        return ()
    at = deck.showing
    slide = deck.slide(at)
    if slide and slide.asks and (counted := _counting(slide.asks, at, action)):
        at = counted
    elif slide and slide.turn and (moved := _moving(slide.turn, at, action)):
        at = moved
    elif action in (Present("next"), Present("back")):
        at = deck.after(at) if action == Present("next") else deck.before(at)
    elif action in (Present("skip"), Present("restart")):
        at = deck.skipped(at, 1) if action == Present("skip") else deck.beginning
    _keep(visit, at)
    return ()


def _moving(turn: Turn, at: Showing, action: Action) -> Showing | None:
    """Gives the room's turn after `action`, or None if the action leads away from it unplayed."""
    match action:
        case Present("next"):
            return turn.made(at).at(at.step, at.slide + 1)
        case Present("back"):
            return turn.marking_next(at)
        case MarkMove(index):
            return turn.marking(at, index)
    return None


def _counting(poll: Poll, at: Showing, action: Action) -> Showing | None:
    """Gives the show of hands after `action`, or None if the action is not about it."""
    answers: list[str | None] = [None, *poll.labels, None]
    index = answers.index(at.counting) if at.counting in answers else 0
    count = at.hands.get(poll.key, {}).get(at.counting or "", 0)
    match action:
        case Present("hands"):
            return at.turned_to(None if index else answers[1])
        case Answer(choice=answer) | CountFor(answer) if answer in poll.labels:
            return at.turned_to(answer)
        case CountHands(number) if index and 0 <= number < PAD_NUMBERS:
            return at.counted(poll.key, number).turned_to(answers[index + 1])
        case TypeDigit(digit) if 0 <= digit <= 9:
            typed = count * 10 + digit if at.is_typing else digit
            return at.turned_to(answers[index or 1]).counted(poll.key, typed, is_typing=True)
        case Present("erase") if index:
            return at.counted(poll.key, count // 10, is_typing=True)
        case Present("next" | "back" as way) if index:
            return at.turned_to(answers[index + (1 if way == "next" else -1)])
    return None


def _ranking(visit: Visit) -> Dialog:
    """All of /teach has this dialog, also where the address names nothing to present."""
    try:
        deck = Deck(visit, subject_of(visit))
    except PoreError:
        return ranking_dialog(visit, None, None)
    index = min(max(deck.showing.step, 1), deck.steps) - 1
    if deck.game:
        return Dialog(visit.words("ranking.title"), ranking_at(visit, deck.game, index))
    step = deck.subject.steps[index] if visit.param("view") == "present" else None
    return ranking_dialog(visit, step, deck.subject.relative)


PAGE = Page(draw, _act, {"notes": notes_dialog, "ranking": _ranking}, settle=settle)
