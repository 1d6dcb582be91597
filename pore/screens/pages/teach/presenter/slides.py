"""A lesson step or a puzzle as slides: one card at a time, the question, and then the answer."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from pore.content.steps import DealStep, PlayStep, SortStep, Step, WinnerStep
from pore.content.steps.deal import GO_ON
from pore.engine.notation import parse_play
from pore.engine.trick import Trick
from pore.screens.exercises import scene_of
from pore.screens.exercises.playing import deal_lead_in
from pore.screens.exercises.question import Question
from pore.screens.kit.blocks import Text, note
from pore.screens.kit.stage import Scene
from pore.screens.visit import Visit
from pore.training import feedback
from pore.training.attempts import Attempt

from .polls import Poll
from .trees import with_plays, without_loose_card


@dataclass(frozen=True)
class Slide:
    scene: Callable[[], Scene]  # only the slide on show is ever drawn
    asks: Poll | None = None
    answers: Poll | None = None
    trick: Trick | None = None  # a judged trick, to take to the lab


def step_slides(visit: Visit, step: Step) -> list[Slide]:
    if isinstance(step, DealStep):
        return list(_deal_slides(visit, step))
    plays, done = len(getattr(step, "trick", ())), _way_through(step)
    slides = [Slide(partial(_building, visit, step, count)) for count in range(1, plays)]
    if plays and not done:  # An explanation keeps its verdict back too.
        slides.append(Slide(partial(_building, visit, step, plays)))
    answered = None
    for count in range(len(done) + 1):
        asked = _poll(visit, step, done[:count])
        scene = partial(_scene, visit, step, done[:count])
        if asked and answered and isinstance(step, SortStep):
            # Beside the next card, the answer for the last one would be misread.
            slides.append(Slide(partial(_before_next_card, scene), answers=answered))
            slides.append(Slide(partial(_unanswered, scene), asks=asked))
        else:
            slides.append(Slide(scene, asked, answered))
        answered = asked
    return [*slides[:-1], replace(slides[-1], trick=_final_trick(step, done))]


def _way_through(step: Step) -> tuple[str, ...]:
    done: tuple[str, ...] = ()
    while solutions := step.solutions(done):
        done += solutions[:1]
    return done


def _poll(visit: Visit, step: Step, done: tuple[str, ...]) -> Poll | None:
    return Poll(visit, step, done) if len(step.choices(done)) > 1 else None


def _scene(visit: Visit, step: Step, done: tuple[str, ...]) -> Scene:
    scene = scene_of(Question(visit, step, Attempt(done=done)))
    if isinstance(step, WinnerStep) and not step.text:  # A room is not told to tap.
        return replace(scene, task=Text(visit.words("present.ask-winner"), "prompt"))
    return scene


def _before_next_card(draw: Callable[[], Scene]) -> Scene:
    scene = draw()
    return replace(scene, felt=without_loose_card(scene.felt))


def _unanswered(draw: Callable[[], Scene]) -> Scene:
    return replace(draw(), feedback=())


def _building(visit: Visit, step: Step, plays: int) -> Scene:
    scene = _scene(visit, step, ())
    return Scene(scene.task, with_plays(scene.felt, plays))


def _final_trick(step: Step, done: tuple[str, ...]) -> Trick | None:
    if isinstance(step, PlayStep):
        return step.so_far.add(parse_play(done[0]))
    if not getattr(step, "trick", ()):
        return None
    trick = getattr(step, "so_far", None) or getattr(step, "verdict", None)
    return trick if isinstance(trick, Trick) else None


def _deal_slides(visit: Visit, step: DealStep) -> Iterator[Slide]:
    answered = None
    for done, others_moves, is_question in _deal_outline(step):
        question = Question(visit, step, Attempt(done=done))
        for move in range(others_moves):
            yield Slide(partial(_waiting, question, step, move, answered), answers=answered)
            answered = None
        asked = Poll(visit, step, done) if is_question else None
        yield Slide(partial(scene_of, question), asked, answered)
        answered = asked


@lru_cache(maxsize=64)
def _deal_outline(step: DealStep) -> list[tuple[tuple[str, ...], int, bool]]:
    """For each stop: the answers so far, the others' moves since the last, and if it asks.

    Each stop replays the deal from its start, which is too slow to do at every key press.
    """
    answers, outline, shown = _way_through(step), [], 0
    for count in range(len(answers) + 1):
        done = answers[:count]
        made = step.so_far(done).moves_made
        own_moves = bool(done) and done[-1] != GO_ON
        outline.append((done, made - shown - own_moves, len(step.choices(done)) > 1))
        shown = made
    return outline


def _waiting(question: Question, step: DealStep, move: int, answered: Poll | None) -> Scene:
    """The table only says whose turn it is, but the room may just have answered a question."""
    scene = deal_lead_in(question, step)[move]
    if answered is None:
        return scene
    trick = step.so_far(answered.done).games[-1].trick
    reason = feedback.tell_play(question.visit.words, trick, parse_play(answered.right[0]))
    return replace(scene, feedback=(note("right", "", reason),))
