"""One puzzle after another, in any of the untimed ways to practise."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

from pore.content.feedback import tell_claim
from pore.content.links import PUZZLE_KEYS, LinkError, address_params, puzzle_from
from pore.content.steps import Puzzle
from pore.language.words import capitalised
from pore.screens.exercises.exercise import Exercise
from pore.screens.exercises.runner import Runner
from pore.screens.kit.actions import Action, CloseDialog, OpenDialog
from pore.screens.kit.blocks import Block, Button, Share, Text, group, note
from pore.screens.kit.departures import presenting
from pore.screens.kit.due import about_daily, short_date
from pore.screens.kit.effects import Effects, Open
from pore.screens.kit.finale import finale
from pore.screens.visit import Dialog, Page, Visit
from pore.training.diagnosis.findings import RIGHT_TO_MEND
from pore.training.diagnosis.misconceptions import BELIEFS
from pore.training.generator import DIFFICULTIES
from pore.training.learner import Learner
from pore.training.practice import modes
from pore.training.practice.advice import advise_lessons, belief_to_tell
from pore.training.practice.agenda import look_again, part_in_hand, take_up_part
from pore.training.practice.daily import Daily, OfTheDay, SharedDaily, linked_daily
from pore.training.practice.sitting import Practice, Sitting
from pore.training.progress.puzzle_log import played_at_table, solved_in
from pore.training.progress.rating import rating_of

from . import menu

# These are the parts of Practise. Each has an address that asks it alone.
_PARTS = (modes.Review, modes.MyMistakes, modes.Mix)
_PLAIN_MODES: dict[str, Callable[[Learner], Practice]] = {
    "": part_in_hand,
    **{mode.name: mode for mode in (*_PARTS, Daily)},
}


def _practice(visit: Visit) -> Practice:
    """Raises LinkError, with the cause if there is more to say than that nothing is there."""
    learner, mode = visit.learner, visit.param("mode")
    if visit.address.params.keys() & PUZZLE_KEYS:
        return _linked(visit, puzzle_from(visit.address.params))
    if named := visit.param("id"):
        if named not in visit.library.puzzles:
            raise LinkError()
        return _linked(visit, visit.library.puzzles[named])
    for theme in visit.library.puzzle_sets:
        if theme.id == visit.param("theme"):
            levels = {str(level): level for level in DIFFICULTIES}
            return modes.Theme(learner, theme, levels.get(visit.param("difficulty")))
    if mode == modes.Drill.name and visit.param("belief") in learner.findings.named:
        return modes.Drill(learner, visit.param("belief"))
    if mode in _PLAIN_MODES and not visit.param("theme"):
        return _PLAIN_MODES[mode](learner)
    raise LinkError()


def _linked(visit: Visit, puzzle: Puzzle) -> Practice:
    if not visit.param("day"):
        return modes.Linked(visit.learner, puzzle)
    try:
        day = date.fromisoformat(visit.param("day"))
    except ValueError as error:
        raise LinkError("link.value", name="day") from error
    return linked_daily(visit.learner, puzzle, day)


def _settle(visit: Visit) -> None:
    with suppress(LinkError):  # Drawing says what is wrong with the link.
        practice = _practice(visit)
        if isinstance(practice, _PARTS) and not visit.param("mode"):
            take_up_part(visit.learner)
        else:
            practice.take_up()


def _draw(visit: Visit) -> Block:
    words = visit.words
    try:
        practice = _practice(visit)
    except LinkError as error:
        cause = capitalised(error.tell(words))
        return menu.draw(visit, note("tip", "", words("puzzles.broken-link"), cause))
    if (sitting := practice.sitting()) is None:
        return _nothing_left(visit, practice)
    return _runner(visit, practice, sitting).draw()


def _runner(visit: Visit, practice: Practice, sitting: Sitting) -> Runner:
    def go_on() -> Effects:
        practice.go_on(sitting)
        look_again(visit.learner)
        return _advice(visit) if sitting.attempt.misses else ()

    more = Button(visit.words("puzzles.more"), href=visit.link("puzzles"))
    exercise = Exercise(
        visit,
        practice.puzzle(sitting),
        sitting.attempt,
        is_tested=practice.is_tested,
        is_compared=isinstance(practice, OfTheDay),
        blunder=played_at_table(visit.store, sitting.kept),
    )
    return Runner(
        exercise,
        partial(_head, visit, practice, sitting),
        Button(visit.words("puzzles.next")) if practice.goes_on else more,
        partial(practice.save, sitting),
        go_on,
    )


def _head(visit: Visit, practice: Practice, sitting: Sitting) -> list[Block]:
    words = visit.words
    title = words(f"mode.{'practise' if isinstance(practice, _PARTS) else practice.name}.name")
    if isinstance(practice, modes.Theme):
        title = visit.say(practice.theme.title)
    heading = group(
        "stage-title", Text(title, "title"), Text(_status(visit, practice, sitting), "small")
    )
    if _daily_result(visit, practice, sitting):
        return [heading, Button(words("mode.daily.share"), OpenDialog("share"), icon="link")]
    return [
        heading,
        Button(words("puzzles.share"), OpenDialog("share"), style="icon", icon="link"),
        Button(words("puzzles.choose"), href=visit.link("puzzles", mode="menu"), style="quiet"),
    ]


def _daily_result(visit: Visit, practice: Practice, sitting: Sitting) -> str:
    """Words a solved puzzle of the day as a line to send to a friend, without its answer."""
    if not (isinstance(practice, OfTheDay) and sitting.attempt.is_solved(practice.puzzle(sitting))):
        return ""
    words, misses = visit.words, sitting.attempt.misses
    return words(
        "mode.daily.result.later" if misses else "mode.daily.result.first",
        day=short_date(visit, practice.day),
        count=misses + 1,
    )


def _status(visit: Visit, practice: Practice, sitting: Sitting) -> str:
    words, store = visit.words, visit.store
    rating = words("puzzles.rating", count=rating_of(store).value)
    if sitting.rating_change is not None:
        rating += f" **{sitting.rating_change:+}**".replace("-", "−")
    match practice:
        case modes.Theme(theme=theme) if sitting.kept.id:
            return f"{solved_in(store, theme)}/{len(theme.puzzles)} · {rating}"
        case modes.MyMistakes() | modes.Review():
            return words(f"mode.{practice.name}.why", count=len(practice.due))
        case Daily():
            return about_daily(visit)
        case SharedDaily(day=day):
            return short_date(visit, day)
        case modes.Drill(belief=belief) if finding := visit.learner.findings.of(belief):
            run = finding.run if finding.status == "open" else RIGHT_TO_MEND
            is_aside = sitting.about != belief and sitting.attempt.done and run == modes.HALFWAY
            key = "puzzles.for-comparison" if is_aside else "puzzles.in-a-row"
            return words(key, count=run, total=RIGHT_TO_MEND)
    return rating if practice.is_rated else ""


def _nothing_left(visit: Visit, practice: Practice) -> Block:
    words, key = visit.words, f"mode.{practice.name}"
    return finale(
        words,
        words(f"{key}.done"),
        words(f"{key}.after"),
        Button(words("puzzles.more"), href=visit.link("puzzles"), style="primary"),
        Button(words("progress.see"), href=visit.link("progress")),
        earned=() if isinstance(practice, modes.Drill) else None,
    )


def _act(visit: Visit, action: Action) -> Effects:
    try:
        practice = _practice(visit)
    except LinkError:
        return ()
    sitting = practice.sitting()
    return _runner(visit, practice, sitting).act(action) if sitting else ()


def _advice(visit: Visit) -> Effects:
    """Tells, between puzzles, what the misses so far have shown."""
    if belief := belief_to_tell(visit.learner):
        return (Open("finding", belief),)
    return (Open("guessing"),) if advise_lessons(visit.learner) else ()


def _finding_dialog(visit: Visit) -> Dialog:
    words, belief = visit.words, visit.subject
    href = visit.link("puzzles", mode="finding", belief=belief)
    return Dialog.of(
        words("finding.noticed"),
        Text(tell_claim(words, belief), "lead") if belief in BELIEFS else None,
        Button(words("finding.show-me"), href=href, style="primary"),
        Button(words("finding.later"), CloseDialog()),
    )


def _guessing_dialog(visit: Visit) -> Dialog:
    words, href = visit.words, visit.link("learn", lesson=visit.library.lessons[0].id)
    return Dialog.of(
        words("checkup.guessing.title"),
        Text(words("checkup.guessing.about")),
        Button(words("checkup.guessing.go"), href=href, style="primary"),
        Button(words("finding.later"), CloseDialog()),
    )


def _share_dialog(visit: Visit) -> Dialog:
    words = visit.words
    try:
        practice = _practice(visit)
    except LinkError as error:  # A late tap may find a view that has no puzzle.
        return Dialog.of(words("puzzles.share"), Text(error.tell(words)))
    sitting = practice.sitting()
    params = address_params(practice.puzzle(sitting)) if sitting else {}
    href, copied = visit.link("puzzles", **params), words("puzzles.copied")
    if sitting and isinstance(practice, OfTheDay):
        # An id is short enough for a line of text.
        named = {"id": sitting.kept.id} if sitting.kept.id else params
        href = visit.link("puzzles", **named, day=str(practice.day))
    if sitting and (result := _daily_result(visit, practice, sitting)):
        line = Share(href, words("mode.daily.copy"), copied, result)
        return Dialog.of(words("mode.daily.share"), Text(result, "lead"), line)
    return Dialog.of(
        words("puzzles.share"),
        Text(words("puzzles.about-link"), "small"),
        Share(href, words("puzzles.copy"), copied),
        presenting(visit, **params).button(words("puzzles.present"), icon="teach"),
    )


_DIALOGS = {"share": _share_dialog, "finding": _finding_dialog, "guessing": _guessing_dialog}
PAGE = Page(_draw, _act, _DIALOGS, settle=_settle)
