"""/puzzles?mode=checkup: a dozen tricks without comment, and then what they showed."""

from pore.engine.notation import parse_cards
from pore.screens.exercises.exercise import Exercise
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Text, group
from pore.screens.kit.due import in_figures
from pore.screens.kit.effects import Effects
from pore.screens.kit.finale import finale
from pore.screens.kit.stage import quick_stage
from pore.screens.visit import Page, Visit
from pore.training.diagnosis.beliefs import MOST_TRICKS
from pore.training.diagnosis.findings import Evidence, Judged
from pore.training.practice.checkup import CheckupRun

from .finding import evidence_card, finding_section


class StartCheckup(Action):
    pass


class ShowCheckup(Action):
    pass


def _exercise(visit: Visit, trick: str) -> Exercise:
    return Exercise(visit, Judged(trick=trick).puzzle, is_tested=True)


def _draw(visit: Visit) -> Block:
    words = visit.words
    if (run := CheckupRun.of(visit.learner)) is None:
        return _invitation(visit)
    if (trick := run.checkup.trick) is None:
        if run.is_on_show:
            return _result(visit, run)
        day = run.stored.day
        label = (
            words("checkup.of-day", day=in_figures(visit, day)) if day else words("checkup.last")
        )
        return _invitation(visit, Button(label, ShowCheckup()))
    number = len(run.stored.answers) + 1
    place = words("checkup.place", count=number, total=MOST_TRICKS)
    scene = _exercise(visit, trick).draw()
    return quick_stage(words("mode.checkup.name"), place, number, MOST_TRICKS, scene)


def _invitation(visit: Visit, last_result: Button | None = None) -> Block:
    words, cards = visit.words, parse_cards("7D JC KC")
    start = Button(words("checkup.start"), StartCheckup(), style="primary")
    lead = words("checkup.lead", count=MOST_TRICKS)
    return finale(words, words("mode.checkup.name"), lead, start, last_result, cards=cards)


def _result(visit: Visit, run: CheckupRun) -> Block:
    words, found, total = visit.words, run.checkup.misconceptions, len(run.stored.answers)
    again = Button(words("checkup.again"), StartCheckup(), icon="undo")
    score = words("checkup.score", count=total - len(run.misses), total=total)
    if (day := run.stored.day) != visit.now.date():
        when = (
            words("checkup.taken", day=in_figures(visit, day)) if day else words("checkup.earlier")
        )
        score = f"{when} {score}"
    if found:
        return group(
            "page",
            group("", Text(words("checkup.result"), "title"), Text(score, "lead")),
            (finding_section(visit, belief, run.evidence(belief), "heading") for belief in found),
            group("button-row", again),
        )
    if run.checkup.is_guessing:
        href = visit.link("learn", lesson=visit.library.lessons[0].id)
        onward = Button(words("checkup.guessing.go"), href=href, style="primary")
        title, lead = words("checkup.guessing.title"), words("checkup.guessing.about")
        return finale(words, title, f"{score} {lead}", onward, again)
    if run.misses:
        score += f" {words('checkup.slips')}"
    elif run.checkup.knows_ranking:
        score += f" {words('checkup.flawless')}"
    return finale(
        words,
        words("checkup.sound"),
        score,
        Button(words("puzzles.more"), href=visit.link("puzzles"), style="primary"),
        again,
        (evidence_card(visit, Evidence.from_judged(miss)) for miss in run.misses),
        earned=None if run.misses else (),
    )


def _act(visit: Visit, action: Action) -> Effects:
    run = CheckupRun.of(visit.learner)
    trick = run.checkup.trick if run else None
    if action == StartCheckup() and trick is None:
        CheckupRun.start(visit.learner)
    elif action == ShowCheckup() and run:
        run.show()
    elif run and trick and (choice := _exercise(visit, trick).first_answer(action)):
        run.answer(trick, choice)
    return ()


PAGE = Page(_draw, _act)
