"""One class through a term: its lessons, its homework, and pupils who change browsers."""

import json
import re
import subprocess
import sys
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from pore import parse_card
from pore.content.library import shipped_library
from pore.rooms.database import Database
from pore.rooms.live_class.state import class_in
from pore.rooms.service import rooms_at
from pore.training.diagnosis.model import winner_if
from tests.rooms.helpers import DAY, bytes_in, stored
from tests.screens.pages.teach.test_live_class import (
    QUIZ,
    SEVEN,
    Class,
    as_if_another_copy,
    csv_rows,
    offered,
    own_quiz,
    vote,
)
from tests.screens.pages.teach.test_presenter import press
from tests.shelves import in_editor
from tests.tab import Tab

MONDAY = datetime(2031, 9, 1, 10, tzinfo=UTC)


@pytest.fixture
def on_day(monkeypatch):
    def move(days):
        monkeypatch.setattr(time, "time", lambda: MONDAY.timestamp() + days * DAY)

    # PostgreSQL's own clock would otherwise overrule this calendar.
    monkeypatch.setattr(Database, "_read_clock", lambda database, connection: None)
    move(0)
    return move


@pytest.fixture
def live(where, on_day):
    live = Class(where)
    live.teacher.tap("Name the class").send("name-class", "7B")
    return live


def next_lesson(live, query=SEVEN):
    live.teacher = Tab(f"./teach?view=present&{query}", live.teacher.storage, rooms=live.where)
    live.teacher.tap("Live class")
    (tap,) = (b for b in live.teacher.blocks("dialog") if b.get("label", "").startswith("7B"))
    live.teacher.press(tap)


def homework_tap(live, query, due=""):
    desk = live.desk("pick").send("open", "homework", query)
    (field,) = (b for b in desk.blocks("dialog") if b["kind"] == "Field")
    return desk, [*field["action"], due]


def set_homework(live, query=SEVEN, due=""):
    desk, tap = homework_tap(live, query, due)
    return desk.send(*tap)


def home_of(pupil):
    return Tab("./", pupil.storage, rooms=pupil.site.rooms)


def new_browser(live):
    return Tab(f"./join?code={live.code}", rooms=live.where)


def take_checkup(pupil, *beliefs):
    while taps := offered(pupil, "answer"):
        cards = tuple(parse_card(b["card"]) for b in pupil.blocks(style="trick") if "card" in b)
        winner = winner_if(beliefs, cards)
        pupil.send(*taps["nobody" if winner is None else str(winner)])


def test_a_second_lesson_goes_to_the_same_class_and_has_its_own_date(live, on_day):
    aino = live.join("Aino")
    live.ask()
    vote(aino, "1")
    live.forward()
    on_day(30)
    assert "There is no lesson just now" in home_of(aino).tap("Go to the lesson").text()
    next_lesson(live)
    live.ask()
    vote(aino, "0")
    cells = dict(zip(*csv_rows(live.desk()), strict=True))
    assert cells["2031-09-01 Who wins?: right"] == "0"
    assert cells["2031-10-01 Who wins?: right"] == "1"
    assert live.desk("grid").text("grid").endswith("Aino 1/2 1/1 0/1")
    assert [key for key in live.teacher.storage if key.startswith("class/")] == [
        f"class/{live.code}"
    ]


def test_the_desk_starts_a_lesson_without_asking_whose_it_is(live, on_day):
    on_day(7)
    lobby = live.desk().tap("Start a new lesson").tap("A 45-minute lesson")
    assert "7B · A 45-minute lesson" in lobby.text()


def test_a_teacher_who_changes_computers_in_mid_question_keeps_its_tally(live):
    aino = live.join("Aino")
    live.ask()
    vote(aino, "0")
    (file,) = Tab("./progress", live.teacher.storage).send("export").downloads.items()
    other = Tab("./teach", rooms=live.where).go("./progress").upload(*file).go("./teach")
    other.tap("Pupils and results").tap("To the projector").tap("Continue")
    assert "Answered: 1 of 1" in other.text()


def test_a_class_lasts_six_months_after_its_last_use_and_its_desk_says_so(live, on_day):
    on_day(100)
    live.join("Aino")
    end = datetime.fromtimestamp(live.room.at, UTC) + timedelta(184)
    on_day(283)
    rooms_at(live.where).tidy()
    assert f"deleted on {end.day} {end:%b %Y}" in live.desk().text()
    on_day(285)
    rooms_at(live.where).tidy()
    assert stored(rooms_at(live.where)) == []


def test_a_pupil_in_a_new_browser_waits_for_the_teacher_and_is_counted_once(live):
    aino = live.join("Aino")
    live.ask()
    vote(aino, "0")
    live.desk().tap("New pupils can join")
    laptop, prankster = new_browser(live).tap("Aino"), new_browser(live).tap("Aino")
    assert "7♦" not in laptop.text()
    desk = live.desk()
    assert laptop.text("class-code") in desk.text("claim")
    grant, _, _, refuse = desk.actions("answer-claim")
    prankster.send(*refuse[:2], True)
    aino.send(*refuse[:2], True)
    desk.send(*grant).send(*grant).send(*refuse)
    assert "Your answer: 7♦" in laptop.send().text()
    assert "Your answer: 7♦" in aino.send().text()
    assert "You were not let in" in prankster.send().text()
    assert [row[:3] for row in csv_rows(desk)[1:]] == [["Aino", "1", "1"]]
    desk.tap("Aino").tap("Sign out of every browser")
    assert ["Pick your name" in tab.send().text() for tab in (aino, laptop)] == [True, True]
    assert "7B" not in home_of(aino).text()


def test_one_who_comes_late_is_let_in_without_leaving_the_slides(live):
    live.join("Aino")
    live.ask()
    laptop = new_browser(live).tap("Aino")
    live.teacher.send().tap(f"Let in Aino ({laptop.text('class-code')})")
    assert offered(laptop, "vote")


def test_typing_ones_old_name_asks_first_and_the_teachers_place_cannot_be_claimed(live):
    live.join("Aino")
    again = live.join("aino")
    assert "Aino is already here" in again.text(part="dialog")
    assert "Show this number" in again.tap("Yes, that's me").text()
    again.tap("That's not me").send("claim-place", 0)
    assert live.room.claims == ()
    assert "aino 2" in again.send("join", "aino").tap("No, I have the same name").text()


def test_claims_are_limited(live, monkeypatch):
    monkeypatch.setattr("pore.rooms.claims.MOST_CLAIMS_A_DAY", 1)
    live.join("Aino")
    tab = new_browser(live).tap("Aino").tap("That's not me").tap("Aino")
    assert "Try again tomorrow" in tab.text(part="notice")


def test_homework_waits_on_home_through_other_lessons_and_goes_on_where_it_stopped(live, on_day):
    aino, eero, _ = map(live.join, ("Aino", "Eero", "Ilta"))
    desk, tap = homework_tap(live, SEVEN, "2031-09-08")
    desk.send(*tap).send(*tap)
    assert len(class_in(live.room).homework) == 1
    assert "Due 8 Sep 2031" in home_of(aino).text()
    home_of(aino).tap("Homework: Who wins?").answer("1").answer("0").tap("Continue")
    on_day(9)
    next_lesson(live, "lesson=sevens")
    live.ask()
    as_if_another_copy()
    assert "Was due 8 Sep 2031 · Go on where you stopped" in home_of(aino).text()
    work = home_of(aino).tap("Homework: Who wins?")
    assert "1 / 2" in work.answer("1").tap("See your result").text()
    assert "Homework" not in work.tap("Home").text()
    home_of(eero).tap("Homework: Who wins?").answer("0")
    desk = live.desk("homework&of=h1")
    standings = "Done: 1 Aino (late) Started: 1 Eero Not started: 1 Ilta"
    assert desk.text("homework-standings") == standings
    head, *rows = csv_rows(desk)
    at = head.index("2031-09-01 Homework: Who wins?")
    assert [row[at] for row in rows] == ["Done late", "Started", "Not started"]
    desk.tap("Pupils can do this homework")
    assert "Homework" not in home_of(eero).text()
    assert "no longer open" in eero.go(f"./join?code={live.code}&homework=h1").text()


@pytest.mark.parametrize(("due", "said"), [("soon", "not a date"), ("2031-08-31", "has already")])
def test_a_bad_due_date_is_refused(live, due, said):
    assert said in set_homework(live, due=due).text(part="dialog")
    assert class_in(live.room).homework == {}


def test_an_own_quiz_has_results_by_question_and_leaves_no_trace(where, on_day, tmp_path):
    live = Class(where, storage=own_quiz("left"))
    aino, eero = live.join("Aino"), live.join("Eero")
    live.desk().tap("Set homework").tap("Your own").tap("My quiz")
    set_homework(live, "lesson=mine")
    home_of(aino).tap("Homework: My quiz").answer("0")
    home_of(eero).tap("Homework: My quiz").answer("1")
    results = live.desk().tap("Homework: My quiz")
    assert results.text("results-question") == (
        "1. Which one? 1 of 2 right Most common wrong answer: Other (1)"
    )
    head, *rows = csv_rows(results)
    assert (head[-1], rows[0][-1], rows[1][-1]) == (
        "2031-09-01 Homework: My quiz: 1. Which one?",
        "1",
        "0",
    )
    for view in ("grid", "grid&of=1", "homework&of=h1"):
        assert "Eero" not in json.dumps(aino.go(f"./join?code={live.code}&view={view}").screen)
    live.desk().tap("Delete the class").tap("Delete for good")
    assert (stored(rooms_at(where)), b"Which one" in bytes_in(tmp_path)) == ([], False)
    assert not [key for key in home_of(aino).storage if live.code in key]


def answer_somehow(pupil, name):
    pupil.send(*next(iter(offered(pupil, name).values())))


def question_numbers(live):
    results = live.desk("grid&of=1")
    texts = (block.get("text", "") for block in results.blocks(style="results-question"))
    shown = [found[1] for text in texts if (found := re.match(r"([\d.]+[a-z]?)\. ", text))]
    assert re.findall(r": ([\d.]+[a-z]?)\. ", "\n".join(csv_rows(results)[0])) == shown
    return shown


@pytest.mark.parametrize(
    ("plan", "numbers"), [("", ["2", "3"]), ("&plan=45&part=4", ["4.2", "4.3"])]
)
def test_results_number_a_question_as_its_slide_in_whatever_order_it_was_asked(
    where, plan, numbers
):
    live = Class(where, f"lesson=turns{plan}")
    aino = live.join("Aino")
    live.ask()
    press(live.teacher, "s", "s")
    assert "3 of " in live.teacher.text()
    answer_somehow(aino, "vote")
    press(live.teacher, "ArrowLeft", "ArrowLeft")
    assert "2 of " in live.teacher.text()
    answer_somehow(aino, "vote")
    assert question_numbers(live) == numbers


def test_the_questions_of_one_step_of_a_homework_share_its_number(live):
    aino = live.join("Aino")
    set_homework(live, "lesson=play-a-deal")
    phone = home_of(aino).go(f"./join?code={live.code}&homework=h1")
    (step,) = next(e for e in shipped_library().all_lessons if e.id == "play-a-deal").steps
    done = ()
    while step.choices(done):
        done = (*done, step.solutions(done)[0])
        phone.answer(done[-1])
    assert question_numbers(live)[:2] == ["1a", "1b"]


def test_the_term_shows_which_beliefs_have_gone_and_offers_a_drill_for_the_rest(live, on_day):
    aino, eero = live.join("Aino"), live.join("Eero")
    live.desk().tap("Give the check-up")
    take_checkup(aino, "ace-high")
    take_checkup(eero, "ace-high")
    on_day(7)
    set_homework(live, "open=checkup")
    take_checkup(home_of(aino).tap("Homework: The check-up"))
    assert "1 of 2 · Cleared up for 1 Practise this in the next lesson." in live.desk().text()
    named = live.desk("grid&by=belief").text()
    assert "**Still seems to think so:** Eero **Cleared up:** Aino" in named
    on_day(14)
    live.desk().tap("Give the check-up")
    take_checkup(eero)
    assert "Cleared up: Aces rank above nines" in live.desk().text()


def test_home_survives_a_database_that_is_down_and_forgets_nothing(live, tmp_path):
    aino = live.join("Aino")
    set_homework(live)
    aino.site = replace(aino.site, rooms=str(tmp_path))
    assert "Your homework cannot be shown" in home_of(aino).text()
    aino.site = replace(aino.site, rooms=live.where)
    assert "Homework: Who wins?" in home_of(aino).text()


def test_home_loads_the_database_only_for_a_pupil_and_never_the_teachers_code(tmp_path):
    live = Class(str(tmp_path / "rooms.sqlite"))
    aino = live.join("Aino")
    set_homework(live)
    script = f"""
import sys
from tests.tab import Tab
for storage in ({{}}, {aino.storage!r}):
    has_homework = "Homework" in Tab("./", storage, rooms={live.where!r}).text()
    print(has_homework, "sqlalchemy" in sys.modules, "pore.screens.pages.teach" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.splitlines() == ["False False False", "True True False"]


def test_homework_that_is_finished_after_its_day_is_marked_late(live, on_day):
    aino, eero = live.join("Aino"), live.join("Eero")
    set_homework(live, "set=7D-JC", "2031-09-02")
    for day, pupil in ((1, aino), (2, eero)):
        on_day(day)
        home_of(pupil).tap("Do your homework").answer("0").tap("See your result")
    desk = live.desk("homework&of=h1")
    assert desk.text("homework-done") == "Done: 2 Aino Eero (late)"
    head, *rows = csv_rows(desk)
    at = head.index("2031-09-01 Homework: Who wins?")
    assert [row[at] for row in rows] == ["Done", "Done late"]
    assert "late" not in desk.send("set-due-date", "h1", "2031-09-03").text("homework-done")


def test_setting_an_unfinished_draft_as_homework_warns_that_steps_are_left_out(live):
    def dialog():
        return live.desk("pick&shelf=own").tap("My quiz").text(part="dialog")

    editor = in_editor(
        QUIZ.format(right="left", left=True, other=False).encode(), storage=live.teacher.storage
    )
    assert "only the steps that are ready" not in dialog()
    editor.tap("Add a step").tap("Quiz")
    assert "only the steps that are ready" in dialog()
