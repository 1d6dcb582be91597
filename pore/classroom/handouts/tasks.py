"""A puzzle's question as a task for pencil and paper, with its answer and the reason."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import singledispatch

from pore.content import feedback
from pore.content.fields import BilingualText, HouseRules
from pore.content.problems import quoted
from pore.content.question import Place, symbols
from pore.content.steps import (
    AllowedStep,
    BestStep,
    CountStep,
    ExplainStep,
    ForceStep,
    PlayStep,
    QuizStep,
    RelativeStep,
    Step,
    WinnerStep,
)
from pore.content.steps.base import Row
from pore.content.steps.force import tell_line
from pore.content.steps.play import TurnStep
from pore.content.steps.strategy import StrategyStep
from pore.engine.plays import Play
from pore.engine.rules import CHAIN_SEATS
from pore.language.users_text import without_shapeless
from pore.language.words import Words

from .edition import Edition

LONGEST_TEXT = 700  # of a teacher's, so that a task fits on a page
_LONGEST_LABEL = 80


@dataclass(frozen=True)
class Task:
    question: str
    places: tuple[Place, ...]
    right: tuple[str, ...]  # the ids of the right choices
    answer: str
    reason: str
    options: tuple[str, ...] = ()  # to tick, besides the places
    instruction: str = ""
    blank: str = ""  # the label of a line to fill in
    conditions: tuple[str, ...] = ()  # what else it takes to know the answer
    note: str = ""
    is_in_words: bool = False  # Its options are sentences, each on a line of its own.

    @property
    def is_reading(self) -> bool:
        return not self.right


def task_of(edition: Edition, puzzle: Step) -> Task:
    words = edition.words
    question = puzzle.question(words)
    on_table = {place.choice for place in question.places}
    plain = Task(
        question="" if isinstance(puzzle, ExplainStep | QuizStep) else puzzle.own_prompt(words),
        places=question.places,
        right=tuple(each.id for each in question.right),
        answer=_either(words, (each.label for each in question.right)),
        reason=" ".join(dict.fromkeys(each.reason for each in question.right)),
        options=tuple(each.label for each in question.choices if each.id not in on_table),
    )
    task = for_paper(puzzle, words, plain)
    shown = [_shown(words, row) for row in puzzle.show]
    return replace(
        task,
        question=said(words, puzzle.text) or task.question,
        conditions=(*_other_rules(edition, puzzle), *task.conditions, *shown),
        note=said(words, puzzle.note),
    )


def said(words: Words, text: BilingualText | None, most: int = LONGEST_TEXT) -> str:
    """Gives the text without soft hyphens and joiners, which the printed font would show."""
    return quoted(without_shapeless(text.in_language(words.language)), most) if text else ""


def _shown(words: Words, row: Row) -> str:
    cards = (" > " if row.ranked else " ").join(card.symbol for card in row.cards)
    return f"{said(words, row.label, _LONGEST_LABEL)}: {cards}." if row.label else f"{cards}."


def _other_rules(edition: Edition, puzzle: Step) -> list[str]:
    """Gives the house rules in which the puzzle differs from the sheet's heading."""
    if not isinstance(puzzle, HouseRules):
        return []
    seats = trick.rules.seats if (trick := puzzle.trick_after(())) else 0
    return [
        edition.house_rule(name, getattr(puzzle, name))
        for name in HouseRules.model_fields
        if getattr(puzzle, name) != getattr(edition.house, name)
        and (name != "chain" or seats == CHAIN_SEATS)
    ]


def _either(words: Words, answers: Iterable[str]) -> str:
    return f" {words.phrase('print.task.or')} ".join(answers)


def _bark_option(words: Words, plays: Sequence[Play]) -> tuple[str, ...]:
    return (words("table.barks"),) if any(play.barks for play in plays) else ()


def _distinct(right: Sequence[Play]) -> list[Play]:
    """Leaves out a barking play if the same cards are also right without the bark."""
    return [play for play in right if not (play.barks and Play(play.cards) in right)]


def _symbols(words: Words, play: Play) -> str:
    cards = " + ".join(card.symbol for card in play.cards)
    return words.phrase("print.task.with-bark", cards=cards) if play.barks else cards


@singledispatch
def for_paper(puzzle: Step, words: Words, task: Task) -> Task:
    """Lets a kind of step reword its task, where a pencil needs other words than a finger."""
    return task


@for_paper.register
def _winner(puzzle: WinnerStep, words: Words, task: Task) -> Task:
    winner = puzzle.verdict.winner
    return replace(
        task,
        question=words("print.task.winner"),
        instruction=words("print.task.tick"),
        answer=task.answer if winner is None else _symbols(words, puzzle.trick[winner]),
        reason=feedback.tell_verdict(words, puzzle.verdict),
    )


@for_paper.register
def _relative(puzzle: RelativeStep, words: Words, task: Task) -> Task:
    order, *specialities = puzzle.crib(words)
    return replace(
        task,
        conditions=(task.question if puzzle.text else "", f"{order}.", *specialities),
        reason=" ".join([task.reason, *puzzle.tell_caveats(words)]),
    )


def _seating(words: Words, puzzle: TurnStep) -> str:
    turn = "last" if puzzle.is_last_seat else "between" if puzzle.trick else "lead"
    return words(f"print.task.turn.{turn}", count=puzzle.so_far.rules.seats)


@for_paper.register
def _play(puzzle: PlayStep, words: Words, task: Task) -> Task:
    plays = _distinct(puzzle.right_plays)
    reasons = (each.reason for each in puzzle.question(words).right if each.play in plays)
    return replace(
        task,
        conditions=(_seating(words, puzzle),),
        instruction=words("print.task.circle"),
        options=_bark_option(words, puzzle.plays),
        answer=_either(words, (_symbols(words, play) for play in plays)),
        reason=" ".join(dict.fromkeys(reasons)),
    )


@for_paper.register
def _allowed(puzzle: AllowedStep, words: Words, task: Task) -> Task:
    play = words("print.task.your-play", cards=_symbols(words, puzzle.play[0]))
    seating = _seating(words, puzzle)
    conditions = (seating, play) if puzzle.text else (seating,)
    return replace(task, conditions=conditions, reason=puzzle.tell_allowed(words))


@for_paper.register
def _count(puzzle: CountStep, words: Words, task: Task) -> Task:
    reason = task.reason
    if puzzle.trick:
        verdict = feedback.tell_verdict(words, puzzle.verdict)
        is_told = reason in verdict or puzzle.verdict.counters
        reason = verdict if is_told else f"{verdict} {reason}"
    if puzzle.goes_elsewhere:
        reason += " " + words("print.task.not-yours")
    elif puzzle.ask == "left":
        reason += " " + words("print.task.left", before=puzzle.counters[0], after=puzzle.value)
    return replace(task, options=(), blank=words("print.task.answer"), reason=reason)


def _decision(puzzle: StrategyStep, words: Words, task: Task, *known: str) -> Task:
    game = puzzle.start
    sides = [puzzle.seat_name(words, side) for side in range(game.sides)]
    if game.seats > game.sides:
        sides = [words("who.your-team"), words("who.opponents")]
    tricks = ", ".join(f"{name} {count}" for name, count in zip(sides, game.tricks, strict=True))
    order = (puzzle.seat_name(words, seat) for seat in game.rules.clockwise_from(game.leader))
    right = _distinct([each.play for each in puzzle.question(words).right if each.play])
    return replace(
        task,
        conditions=(
            words("strategy.paper.tricks", tricks=tricks),
            words("strategy.paper.turn", names=", ".join(order)),
            *known,
        ),
        options=_bark_option(words, game.legal_moves()),
        answer=_either(words, (_symbols(words, play) for play in right)),
        reason=f"{task.reason} {puzzle.tell_idea(words)}".strip(),
    )


@for_paper.register
def _best(puzzle: BestStep, words: Words, task: Task) -> Task:
    task = replace(task, instruction=words("print.task.circle"))
    cards = symbols(puzzle.other_hand)
    hand = words("strategy.paper.hand", name=words("who.second-hand"), cards=cards)
    other = [hand] if cards else []
    return _decision(puzzle, words, task, *other, puzzle.tell_gone(words).rstrip(".") + ".")


@for_paper.register
def _force(puzzle: ForceStep, words: Words, task: Task) -> Task:
    hands = (
        words("strategy.paper.hand", name=puzzle.seat_name(words, seat), cards=symbols(hand))
        for seat, hand in enumerate(puzzle.hands)
        if seat and hand
    )
    stock = [f"{puzzle.tell_stock(words, puzzle.start)}."] if puzzle.stock else []
    line = words("strategy.paper.line", line=tell_line(words, puzzle.main_line()))
    task = replace(task, instruction=words("strategy.paper.first-play"), reason=line)
    return _decision(puzzle, words, task, *hands, *stock)
