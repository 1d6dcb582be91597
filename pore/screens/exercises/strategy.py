"""Strategy puzzles on the table: a forced line with open cards, and the best play with your own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pore.bots.comparison import compare
from pore.bots.forcing import deal_winner
from pore.content.steps import BestStep, ForceStep
from pore.content.steps.deal import GO_ON, LEARNER
from pore.content.steps.strategy import StrategyStep
from pore.engine.game import Game
from pore.engine.notation import parse_play
from pore.language.coaching import play_label, tell_comparison
from pore.play.moments import USUAL, Moment, Viewpoint

from ..kit.blocks import Block, Button, Text, group, note
from ..kit.board import Board
from ..kit.commentary import headline_only, trick_headline
from ..kit.stage import Scene
from .exercise import Exercise, ShowPlays, drawing, house_rule_tags, lead_in
from .runner import aftermath


def _table(exercise: Exercise, moment: Moment, known: str, *, is_waiting: bool = False) -> Scene:
    """Draws the table. `known` is what the learner is told besides the cards on it."""
    board = Board(exercise.painter, moment, None if is_waiting else exercise.tap_in_hand)
    drawn, confirm = board.draw()
    rules = " ".join(
        f"**{tag.text}**" for tag in house_rule_tags(board.painter.words, exercise.step)
    )
    told = Text(f"{rules} {known}".strip(), "known-cards") if rules or known else None
    buttons = (confirm,) if confirm else ()
    return Scene(group("strategy-task", board.score(), told), drawn, buttons=buttons)


def _asking(exercise: Exercise) -> tuple[Block, ...]:
    return exercise.verdict() or (Text(exercise.question.prompt, "prompt"),)


def _solved(step: StrategyStep, exercise: Exercise, scene: Scene, why: str) -> Scene:
    visit, words = exercise.visit, exercise.visit.words
    idea = exercise.question.note or step.tell_idea(words)
    if exercise.is_projected:
        return (
            replace(scene, feedback=(*scene.feedback, note("plain", "", idea))) if idea else scene
        )
    title = words("answer.right-now" if exercise.attempt.misses else "answer.right")
    lesson = step.idea.lesson if step.idea else ""
    is_taught = any(each.id == lesson for each in visit.library.lessons)
    link = Button(words("strategy.lesson"), href=visit.link("learn", lesson=lesson), icon="learn")
    has_link = is_taught and visit.address.page == "puzzles"
    said = note("right", "", f"**{title}** {why}", idea)
    return replace(scene, feedback=(said,), buttons=(link,) if has_link else ())


@drawing.register
def _best(step: BestStep, exercise: Exercise) -> Scene:
    game, done = step.start, exercise.attempt.done
    after = game.play(done[0]) if done else game
    moment = Moment(after, game if done and not after.trick.steps else None, USUAL)
    scene = _table(exercise, moment, step.tell_gone(exercise.visit.words))
    words, legal = exercise.visit.words, step.view.legal_moves()
    blunder = next((play for play in legal if str(play) == exercise.blunder), None)
    if done:
        why = " ".join(exercise.praise())
        if blunder and blunder not in step.right_plays:
            comparison = compare(step.view, parse_play(done[0]), blunder)
            why = tell_comparison(words, step.view, comparison, is_past=False)
            # Several plays may pass, and each is better for a reason of its own.
            step = step.model_copy(update={"idea": comparison.idea})
        return _solved(step, exercise, scene, why)
    if blunder and not exercise.attempt.wrong:
        asked = words("strategy.your-game", play=play_label(words, blunder))
        return replace(scene, feedback=(Text(asked, "prompt"),))
    return replace(scene, feedback=_asking(exercise))


def _open_table(
    step: ForceStep, exercise: Exercise, game: Game, before: Game | None, *, is_waiting: bool
) -> Scene:
    """Draws the table with open hands. With `before`, the trick that just ended is still on it."""
    ours = tuple(seat for seat in range(game.seats) if game.side_of(seat) == LEARNER)
    moment = Moment(game, before, Viewpoint(ours, open_hands=True))
    words = exercise.visit.words
    scene = _table(exercise, moment, step.tell_stock(words, before or game), is_waiting=is_waiting)
    said = trick_headline(words, moment, moment.ended) + "." if moment.ended else None
    return replace(
        scene, feedback=(Text(said, "headline") if said else headline_only(words, moment),)
    )


@drawing.register
def _force(step: ForceStep, exercise: Exercise) -> Scene:
    words, attempt = exercise.visit.words, exercise.attempt
    if attempt.wrong and attempt.replay:
        return _refuting(step, exercise, attempt.replay)
    line = step.so_far(attempt.done)
    before = line.games[-2] if line.paused else None
    scene = _open_table(step, exercise, line.game, before, is_waiting=False)
    if exercise.is_solved:
        return _solved(step, exercise, scene, words("strategy.forced"))
    if line.paused:
        go_on = Button(words("table.next-trick"), exercise.answer(GO_ON), style="primary")
        return replace(scene, buttons=(go_on,))
    if not attempt.wrong:
        return replace(scene, feedback=_asking(exercise))
    again = Button(words("strategy.see-why"), ShowPlays(1), icon="replay")
    said = note(
        "wrong", "", exercise.question.choice(attempt.wrong).reason, exercise.question.prompt
    )
    return replace(scene, feedback=(said,), buttons=(again, *scene.buttons))


def _refuting(step: ForceStep, exercise: Exercise, count: int) -> Scene:
    """Shows the table at the end of the `count`th trick after the wrong play."""
    words, attempt = exercise.visit.words, exercise.attempt
    tricks = step.refuted(attempt.done, attempt.wrong or "")
    count = min(count, len(tricks))
    before, game = tricks[count - 1]
    scene = _open_table(step, exercise, game, before, is_waiting=True)
    is_last = count == len(tricks)
    outcome = "out-of-tricks" if deal_winner(game) is None else "deal-lost"
    title = words("strategy.refutation", count=count, total=len(tricks))
    said = note("wrong", title, words(f"strategy.{outcome}") if is_last else "")
    onward = words("replay.try-again" if is_last else "table.next-trick")
    buttons = (
        Button(words("back"), ShowPlays(count - 1), icon="back"),
        Button(onward, ShowPlays(0 if is_last else count + 1), style="primary"),
    )
    return replace(scene, feedback=(said,) if is_last else (said, *scene.feedback), buttons=buttons)


@aftermath.register
def _refutation(step: ForceStep, exercise: Exercise) -> list[Scene]:
    tricks = step.refuted(exercise.attempt.done, exercise.attempt.wrong or "")
    return [replace(_refuting(step, exercise, n + 1), buttons=()) for n in range(len(tricks))]


@lead_in.register
def _defence(step: ForceStep, exercise: Exercise) -> list[Callable[[], Scene]]:
    """Shows the table before each move that the defence made after the learner's last answer."""
    if not (done := exercise.attempt.done):
        return []
    line, first = step.so_far(done), len(step.so_far(done[:-1]).games) + (done[-1] != GO_ON)
    return [
        partial(_open_table, step, exercise, game, None, is_waiting=True)
        for game in line.games[first - 1 : -1]
    ]


@lead_in.register
def _no_lead_in(step: BestStep, exercise: Exercise) -> list[Callable[[], Scene]]:
    return []
