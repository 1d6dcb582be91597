"""A pupil's phone while the pupil works through a set or the check-up, or does homework."""

from functools import partial

from pore.content.feedback import tell_claim
from pore.rooms.live_class.own_pace import SetWork
from pore.rooms.live_class.state import class_in
from pore.rooms.room import Event, Member, Room
from pore.screens.exercises.exercise import Exercise
from pore.screens.exercises.runner import Runner, answer_once
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Button, Group, Text, group, note, verbatim
from pore.screens.kit.effects import Effects
from pore.screens.kit.finale import score_banner
from pore.screens.kit.room_page import Inside
from pore.screens.kit.rule_card import rule_card
from pore.screens.kit.stage import stage
from pore.screens.visit import Visit
from pore.training.diagnosis.beliefs import MOST_TRICKS
from pore.training.diagnosis.misconceptions import BELIEFS

from ..projector import progress
from ..pupils.task import task_runner
from .on_stage import puzzle_key, subject_on_stage


def _work(visit: Visit, room: Room, pupil: Member) -> SetWork | None:
    """The address names a homework, or else the work is what is on the stage."""
    state, homework = class_in(room), visit.param("homework")
    if homework and not (homework in state.homework and state.homework[homework].is_open):
        return None
    kind = state.task(homework).kind
    subject = subject_on_stage(visit, state, homework) if kind == "task" else None
    steps = subject.steps if subject else ()
    if not steps and kind != "checkup":
        return None
    key = partial(puzzle_key, visit, state, homework=homework)
    return SetWork(room, pupil, visit.library, steps, key, homework)


def _runner(visit: Visit, work: SetWork) -> Runner | None:
    return task_runner(visit, work.run, verbatim(work.pupil.name), len(work.steps), work.alias)


def draw(inside: Inside) -> Group | None:
    """Gives None if no work has been set."""
    visit = inside.visit
    if (work := _work(visit, inside.room, inside.me)) is None:
        return None
    if work.is_checkup and (step := work.run.step):
        place = progress(visit, work.run.record.passed + 1, MOST_TRICKS)
        scene = Exercise(visit, step, is_tested=True, alias=work.alias).draw()
        return stage([Text(verbatim(work.pupil.name), "title"), place], scene, "quick")
    runner = _runner(visit, work)
    return runner.draw() if runner else _result(visit, work)


def _result(visit: Visit, work: SetWork) -> Group:
    words, record = visit.words, work.run.record
    asked = len(record.asked) or sum(bool(step.choices(())) for step in work.steps)
    banner = score_banner(words, verbatim(work.pupil.name), asked - record.missed, asked)
    findings = (
        group(
            "fields class-finding",
            note("tip", "", tell_claim(words, belief)),
            rule_card(visit, BELIEFS[belief].rule, "heading"),
        )
        for belief in work.found
    )
    handed_in = Text(words("live.handed-in"), "lead")
    home = Button(words("nav.home"), href=visit.link(""), style="primary")
    onward = group("button-stack", home) if work.homework else None
    return group("page finale task-result", banner, handed_in, findings, onward)


def act(inside: Inside, action: Action) -> Effects:
    visit = inside.visit
    effects: Effects = ()

    def decide(room: Room, member: Member) -> list[Event]:
        nonlocal effects
        effects = ()
        if (work := _work(visit, room, member)) is None:
            return []
        if work.is_checkup:
            answer_once(visit, work.run, action, work.alias)
        elif runner := _runner(visit, work):
            effects = runner.act(action)
        return work.events

    inside.act(decide)
    return effects
