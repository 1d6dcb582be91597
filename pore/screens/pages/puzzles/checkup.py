"""/puzzles?mode=checkup: a dozen tricks without comment, and then what they showed."""

from dataclasses import replace

from pore.engine.notation import parse_cards
from pore.screens.exercises.exercise import Exercise
from pore.screens.exercises.runner import answer_once
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Text, group
from pore.screens.kit.due import short_date, training_button
from pore.screens.kit.effects import Effects
from pore.screens.kit.finale import finale
from pore.screens.kit.stage import quick_stage
from pore.screens.visit import Page, Visit
from pore.training.diagnosis.beliefs import MOST_TRICKS
from pore.training.diagnosis.findings import Evidence
from pore.training.practice.checkup import CheckupRecord, OwnCheckup, diagnosis, evidence_of, judged

from .finding import evidence_card, finding_section


class StartCheckup(Action):
    pass


class ShowCheckup(Action):
    pass


def _draw(visit: Visit) -> Block:
    words, checkup = visit.words, OwnCheckup(visit.learner)
    if (run := checkup.run) is None:
        return _invitation(visit)
    if run.step:
        number = run.record.passed + 1
        place = words("checkup.place", count=number, total=MOST_TRICKS)
        scene = Exercise(visit, run.step, is_tested=True).draw()
        return quick_stage(words("mode.checkup.name"), place, number, MOST_TRICKS, scene)
    if checkup.is_on_show:
        return _result(visit, run.record)
    day = run.record.day
    label = words("checkup.of-day", day=short_date(visit, day)) if day else words("checkup.last")
    return _invitation(visit, Button(label, ShowCheckup()))


def _invitation(visit: Visit, last_result: Button | None = None) -> Block:
    words, cards = visit.words, parse_cards("7D JC KC")
    start = Button(words("checkup.start"), StartCheckup(), style="primary")
    lead = words("checkup.lead", count=MOST_TRICKS)
    return finale(words, words("mode.checkup.name"), lead, start, last_result, cards=cards)


def _result(visit: Visit, record: CheckupRecord) -> Block:
    words, found = visit.words, diagnosis(record)
    again = Button(words("checkup.again"), StartCheckup(), icon="undo")
    score = words("checkup.score", count=record.right, total=record.passed)
    if (day := record.day) != visit.now.date():
        when = (
            words("checkup.taken", day=short_date(visit, day)) if day else words("checkup.earlier")
        )
        score = f"{when} {score}"
    if beliefs := found.misconceptions:
        return group(
            "page",
            group("", Text(words("checkup.result"), "title"), Text(score, "lead")),
            (
                finding_section(visit, belief, evidence_of(record, belief), "heading")
                for belief in beliefs
            ),
            group("button-row", again, training_button(visit)),
        )
    if found.is_guessing:
        href = visit.link("learn", lesson=visit.library.lessons[0].id)
        onward = Button(words("checkup.guessing.go"), href=href, style="primary")
        title, lead = words("checkup.guessing.title"), words("checkup.guessing.about")
        return finale(words, title, f"{score} {lead}", onward, again)
    if record.misses:
        score += f" {words('checkup.slips')}"
    elif found.knows_ranking:
        score += f" {words('checkup.flawless')}"
    return finale(
        words,
        words("checkup.sound"),
        score,
        replace(training_button(visit), style="primary"),
        again,
        (evidence_card(visit, Evidence.from_judged(judged(miss))) for miss in record.misses),
        earned=None if record.misses else (),
    )


def _act(visit: Visit, action: Action) -> Effects:
    checkup = OwnCheckup(visit.learner)
    if (run := checkup.run) and run.step:
        answer_once(visit, run, action)
    elif action == StartCheckup():
        checkup.start()
    elif action == ShowCheckup():
        checkup.show()
    return ()


PAGE = Page(_draw, _act)
