"""Each kind of puzzle as a task for pencil and paper, with its answer and the reason."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pore.content.fields import HouseRules, Text
from pore.content.problems import quoted
from pore.content.steps import AllowedStep, CountStep, PlayStep, Puzzle, RelativeStep, WinnerStep
from pore.content.steps.base import Row
from pore.content.steps.play import NO, YES, TurnStep
from pore.content.steps.winner import NOBODY
from pore.engine.cards import Card
from pore.engine.notation import parse_play
from pore.engine.plays import Play
from pore.engine.rules import CHAIN_SEATS
from pore.language.words import Words
from pore.training import feedback

from .edition import Edition

LONGEST_TEXT = 700  # of a teacher's, so that a task fits on a page
_LONGEST_LABEL = 80
_SIDES = {"three": ("you", "left", "right"), "four": ("your-team", "opponents")}


@dataclass(frozen=True)
class Place:
    """Cards that lie together, or a side's score in words."""

    label: str
    cards: tuple[Card, ...] = ()
    lines: tuple[str, ...] = ()
    barks: bool = False
    is_choice: bool = False
    is_right: bool = False
    is_hand: bool = False
    is_pore: bool = True  # In a relative, J♣ is no spitz.


@dataclass(frozen=True)
class Task:
    question: str
    places: tuple[Place, ...]
    answer: str
    reason: str
    options: tuple[str, ...] = ()  # to tick, besides the places
    instruction: str = ""
    blank: str = ""  # the label of a line to fill in
    conditions: tuple[str, ...] = ()  # what else it takes to know the answer
    note: str = ""


def task_of(edition: Edition, puzzle: Puzzle) -> Task:
    words = edition.words
    match puzzle:
        case WinnerStep():
            task = _winner(words, puzzle)
        case PlayStep():
            task = _play(words, puzzle)
        case AllowedStep():
            task = _allowed(words, puzzle)
        case CountStep():
            task = _count(words, puzzle)
        case RelativeStep():
            task = _relative(words, puzzle)
    shown = [_shown(words, row) for row in puzzle.show]
    return replace(
        task,
        question=said(words, puzzle.text) or task.question,
        conditions=(*_other_rules(edition, puzzle), *task.conditions, *shown),
        note=said(words, puzzle.note),
    )


def said(words: Words, text: Text | None, most: int = LONGEST_TEXT) -> str:
    return quoted(text.in_language(words.language), most) if text else ""


def _shown(words: Words, row: Row) -> str:
    cards = (" > " if row.ranked else " ").join(card.symbol for card in row.cards)
    return f"{said(words, row.label, _LONGEST_LABEL)}: {cards}." if row.label else f"{cards}."


def _other_rules(edition: Edition, puzzle: Puzzle) -> list[str]:
    """The house rules in which the puzzle differs from the sheet's heading."""
    if isinstance(puzzle, RelativeStep):
        return []
    seats = puzzle.so_far.rules.seats if isinstance(puzzle, TurnStep) else len(puzzle.trick)
    return [
        edition.house_rule(name, getattr(puzzle, name))
        for name in HouseRules.model_fields
        if getattr(puzzle, name) != getattr(edition.house, name)
        and (name != "chain" or seats == CHAIN_SEATS)
    ]


def _places(
    words: Words, plays: Sequence[Play], names: Mapping[int, str] | None = None
) -> tuple[Place, ...]:
    orders = (words(f"trick.place-{n + 1}" if n else "trick.lead") for n in range(len(plays)))
    return tuple(
        Place(
            f"{order} · {names[n]}" if names and n in names else order, play.cards, barks=play.barks
        )
        for n, (order, play) in enumerate(zip(orders, plays, strict=True))
    )


def _choices(words: Words, plays: Sequence[Play], solution: str) -> tuple[Place, ...]:
    return tuple(
        replace(place, is_choice=True, is_right=str(index) == solution)
        for index, place in enumerate(_places(words, plays))
    )


def _symbols(words: Words, play: Play) -> str:
    cards = " + ".join(card.symbol for card in play.cards)
    return words.phrase("print.task.with-bark", cards=cards) if play.barks else cards


def _winner(words: Words, puzzle: WinnerStep) -> Task:
    (solution,), nobody = puzzle.solutions(()), words("answer.nobody")
    return Task(
        question=words("print.task.winner"),
        instruction=words("print.task.tick"),
        places=_choices(words, puzzle.trick, solution),
        options=(nobody,),
        answer=nobody if solution == NOBODY else _symbols(words, puzzle.trick[int(solution)]),
        reason=feedback.tell_verdict(words, puzzle.verdict),
    )


def _relative(words: Words, puzzle: RelativeStep) -> Task:
    (solution,), (order, *specialities) = puzzle.solutions(()), puzzle.crib(words)
    return Task(
        question=puzzle.question(words),
        places=tuple(replace(p, is_pore=False) for p in _choices(words, puzzle.trick, solution)),
        options=tuple(puzzle.label(words, c) for c in puzzle.choices(()) if not c.isdigit()),
        conditions=(puzzle.question(words) if puzzle.text else "", f"{order}.", *specialities),
        answer=puzzle.label(words, solution),
        reason=" ".join([puzzle.tell_right(words), *puzzle.tell_caveats(words)]),
    )


def _turn(words: Words, puzzle: TurnStep) -> tuple[tuple[Place, ...], tuple[str, ...]]:
    own, seats = len(puzzle.trick), puzzle.so_far.rules.seats
    partner = {own - 2: words("who.partner")} if puzzle.table in ("four", "two-double") else {}
    hand = Place(words("table.your-hand"), puzzle.hand, is_hand=True)
    turn = "last" if puzzle.is_last_seat else "between" if own else "lead"
    seating = words(f"print.task.turn.{turn}", count=seats)
    return (*_places(words, puzzle.trick, partner), hand), (seating,)


def _play(words: Words, puzzle: PlayStep) -> Task:
    places, seating = _turn(words, puzzle)
    plays = [parse_play(solution) for solution in puzzle.solutions(())]
    # Where the bark makes no difference, the cards are named once.
    plays = [play for play in plays if not (play.barks and Play(play.cards) in plays)]
    reasons = (
        feedback.tell_met_goal(words, puzzle.goal, puzzle.so_far, puzzle.hand, play)
        for play in plays
    )
    may_bark = any(choice.endswith("!") for choice in puzzle.choices(()))
    return Task(
        question=feedback.ask(words, puzzle),
        places=places,
        conditions=seating,
        instruction=words("print.task.circle"),
        options=(words("table.barks"),) if may_bark else (),
        answer=f" {words.phrase('print.task.or')} ".join(_symbols(words, play) for play in plays),
        reason=" ".join(dict.fromkeys(reasons)),
    )


def _allowed(words: Words, puzzle: AllowedStep) -> Task:
    places, seating = _turn(words, puzzle)
    play = words("print.task.your-play", cards=_symbols(words, puzzle.play[0]))
    return Task(
        question=feedback.ask(words, puzzle),
        places=places,
        conditions=(*seating, play) if puzzle.text else seating,
        options=tuple(words(f"answer.{answer}") for answer in (YES, NO)),
        answer=words(f"answer.{puzzle.solutions(())[0]}"),
        reason=feedback.tell_allowed(words, puzzle),
    )


def _count(words: Words, puzzle: CountStep) -> Task:
    own = zip(puzzle.own_plays, (words("who.you"), words("who.partner")), strict=False)
    reason = feedback.tell_count(words, puzzle)
    if puzzle.trick:
        verdict = feedback.tell_verdict(words, puzzle.verdict)
        is_told = reason in verdict or puzzle.verdict.counters
        reason = verdict if is_told else f"{verdict} {reason}"
    if puzzle.goes_elsewhere:
        reason += " " + words("print.task.not-yours")
    elif puzzle.ask == "left":
        reason += " " + words("print.task.left", before=puzzle.counters[0], after=puzzle.value)
    return Task(
        question=feedback.ask(words, puzzle),
        places=_places(words, puzzle.trick, dict(own)) or _scores(words, puzzle),
        blank=words("print.task.answer"),
        answer=str(puzzle.value).replace("-", "−"),
        reason=reason,
    )


def _scores(words: Words, puzzle: CountStep) -> tuple[Place, ...]:
    figures = (("trick", puzzle.tricks), ("counter", puzzle.counters))
    return tuple(
        Place(
            words(f"who.{name}"),
            lines=tuple(words.count(n[side], noun) for noun, n in figures if n),
        )
        for side, name in enumerate(_SIDES.get(puzzle.rules.table, ("you", "opponent")))
    )
