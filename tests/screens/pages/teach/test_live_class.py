"""A live class, from the teacher's tab and the pupils', on SQLite and on PostgreSQL."""

import csv
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from pore import parse_card
from pore.classroom.drills import drill
from pore.content.library import shipped_library
from pore.content.plans import plans
from pore.rooms import log
from pore.rooms.live_class import teaching
from pore.rooms.live_class.report import ClassReport
from pore.rooms.live_class.state import class_in
from pore.rooms.service import rooms_at
from pore.screens.kit.blocks import as_json
from pore.screens.kit.qr import qr_code
from pore.storage.store import Store
from pore.training.diagnosis.misconceptions import BELIEFS, mistake_from
from pore.training.diagnosis.model import winner_if
from tests.shelves import keep_file
from tests.tab import Tab

SEVEN = "set=7D-JC-9H~AH-9H"  # 7♦ wins the first, and 9♥ the second.
QUIZ = """
id: mine
title: My quiz
steps:
  - id: {right}-is-right
    kind: quiz
    text: Which one?
    note: It was {right}.
    options:
      - {{text: Left, right: {left}, why: Not left but {right}}}
      - {{text: Other, right: {other}, why: Not other but {right}}}
"""


class WiredTab(Tab):
    """It keeps every reply, whole."""

    def send(self, *action):
        self.wire, reply = getattr(self, "wire", []), type(self.session).reply
        self.session.reply = lambda: self.wire.append(reply(self.session)) or self.wire[-1]
        return super().send(*action)


class Class:
    def __init__(self, where, query=SEVEN, storage=None):
        self.where = where
        self.teacher = Tab(f"./teach?{query}&view=present", storage, rooms=where)
        self.teacher.tap("Live class")
        self.code = re.search(r"\d{3}\s\d{3}\s\d{3}", self.teacher.text())[0].replace("\xa0", "")

    def join(self, name, **options):
        return WiredTab(f"./join?code={self.code}", rooms=self.where, **options).send("join", name)

    def forward(self):
        keyed = (b for b in self.teacher.blocks() if "ArrowRight" in b.get("keys", ()))
        button = next(keyed)
        self.teacher.go(button["href"]) if "href" in button else self.teacher.send(
            *button["action"]
        )

    def ask(self):
        self.forward()
        while "Reveal" not in self.teacher.text():
            self.forward()

    def desk(self, view=""):
        href = f"./join?code={self.code}&view={view}"
        return Tab(href, self.teacher.storage, rooms=self.where)

    @property
    def room(self):
        return rooms_at(self.where).log.read(self.code)


def offered(phone, name):
    return {action[-1]: action for action in phone.send().actions(name)}


def vote(phone, choice):
    return phone.send(*offered(phone, "vote")[choice])


def as_if_another_copy(*tabs):
    rooms_at.cache_clear()
    for tab in tabs:
        tab.restart_server()


def own_quiz(right):
    store = Store()
    text = QUIZ.format(right=right, left=right == "left", other=right == "other")
    keep_file(store, "mine.yaml", text.encode())
    return store.entries


def csv_rows(desk):
    desk.send("save-results")
    (content,) = desk.downloads.values()
    assert content.startswith(b"\xff\xfe")
    return list(csv.reader(content.decode("utf-16").splitlines(), dialect="excel-tab"))


@pytest.fixture
def live(where):
    return Class(where)


@pytest.fixture
def sqlite(tmp_path):
    return str(tmp_path / "rooms.sqlite")


def test_the_reveal_shows_the_real_tally_and_the_misconception_but_no_name(live):
    phones = [live.join(name) for name in ("Aino", "Eero", "Ilta", "Otso")]
    assert "4 pupils in the class" in live.teacher.send().text()
    live.ask()
    for phone, choice in zip(phones, "011", strict=False):
        vote(phone, choice)
    assert "Answered: 3 of 4" in live.teacher.send().text()
    assert not live.teacher.blocks(style="tally")
    live.forward()
    shown = live.teacher.text()
    assert "1 of 3 were right" in shown
    assert "may think that a trump beats a led seven" in shown
    assert not re.search("Aino|Eero|Ilta|Otso", json.dumps(live.teacher.screen))
    assert phones[0].send().blocks(style="right")
    assert "Your answer: J♣" in phones[1].send().text("wrong")
    assert "Answer: 7♦" in phones[3].send().text()


def test_hands_are_added_to_the_phones_answers(live):
    aino = live.join("Aino")
    live.ask()
    vote(aino, "0")
    live.teacher.send("count-for", "1").send("count-hands", 2).send("present", "hands")
    live.forward()
    assert "1 of 3 were right" in live.teacher.text()


@pytest.mark.parametrize("way", ["together", "at own pace"])
def test_a_phone_is_sent_the_same_whichever_answer_is_right(where, way):
    def wire(right):
        live = Class(where, "lesson=mine", own_quiz(right))
        phone = live.join("Aino")
        if way == "together":
            live.ask()
            vote(phone, "0").restart_server()
        else:
            live.teacher.tap("At their own pace")
        assert "Which one?" in phone.send().text()
        sent = (
            json.dumps(phone.wire).replace(live.code, "").replace(phone.storage["room-token"], "")
        )
        live.forward()
        assert ("Your answer: Left" in phone.send().text()) == (
            way == "together" and right != "left"
        )
        sent = re.sub(
            r"\d{3}\\u00a0\d{3}\\u00a0\d{3}|you will be \w+|\"placeholder\": \"\w+\"", "", sent
        )
        return re.sub(r"[0-9a-f]{12,}|secret\\\":\\\"[\w-]+", "", sent)

    assert wire("left") == wire("other")


def test_no_shipped_question_sends_its_id_or_its_reasons_before_the_reveal(sqlite, monkeypatch):
    monkeypatch.setattr("pore.rooms.service.MOST_ACTS_A_MINUTE", 10_000)
    library, asked = shipped_library(), 0
    live = Class(sqlite)
    phone = live.join("Aino")
    subjects = [("lesson", each.id, each.steps) for each in library.all_lessons]
    subjects += [("theme", each.id, each.puzzles[:2]) for each in library.puzzle_sets]
    for key, name, steps in subjects:
        live.teacher.go(f"./teach?view=present&{key}={name}")
        live.forward()
        while (stage := class_in(live.room).stage).step <= len(steps):
            step, sent = steps[stage.step - 1], json.dumps(phone.send().screen, ensure_ascii=False)
            assert not re.search(r'"action": \["answer"', sent)
            votes = phone.actions("vote")
            assert bool(votes) == bool(stage.asks), (name, step.id)
            if votes and not stage.answered and step.kind != "deal":
                reasons = [
                    each.reason for each in step.question(phone.session._visit.words).choices
                ]
                assert [each for each in reasons if each and each in sent] == []
                assert not re.search(r'"style": "[^"]*\b(wins|note right)\b', sent), step.id
            if votes:
                asked += 1
                assert "Your answer is in" in phone.send(*votes[0]).text(), (name, step.id)
            live.forward()
    assert asked == ClassReport.of(live.room).totals[1].asked > 100


def test_an_answer_counts_once_through_repeats_races_and_another_copy(live):
    phones = [live.join(f"Pupil {n}") for n in range(12)]
    live.ask()
    taps = offered(phones[0], "vote")
    twins = [Tab(phone.href, phone.storage, rooms=live.where) for phone in phones]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda tab: tab.send(*taps["0"]), [*phones, *twins]))
    as_if_another_copy(live.teacher, phones[0])
    assert "Your answer: 7♦" in phones[0].send(*taps["1"]).text()
    assert "Answered: 12 of 12" in live.teacher.text()
    live.forward()
    assert "12 of 12 were right" in live.teacher.text()
    assert {tuple(row[1:3]) for row in csv_rows(live.desk())[1:]} == {("1", "1")}


def test_an_answer_after_the_reveal_is_refused_until_the_question_is_asked_again(live):
    aino, eero = live.join("Aino"), live.join("Eero")
    live.ask()
    taps = offered(eero, "vote")
    vote(aino, "1")
    live.forward()
    assert "no longer open" in eero.send(*taps["0"]).text(part="notice")
    live.teacher.send("present", "back")
    assert offered(eero, "vote") == {}
    (again,) = live.teacher.actions("ask-again")
    live.teacher.send(*again)
    vote(aino, "0")
    assert "Answered: 1 of 2" in live.teacher.send(*again).text()
    assert csv_rows(live.desk())[1][:3] == ["Aino", "0", "1"]


def test_latecomers_get_the_question_or_the_reveal_and_a_rehearsal_closes_nothing(live):
    live.ask()
    live.forward()
    late = live.join("Late")
    assert "Answer: 7♦" in late.text()
    live.teacher.send("present", "back")
    assert "Your answer: J♣" in vote(live.join("Later"), "1").text()


def test_a_pupil_cannot_take_the_teachers_controls(live):
    aino, _ = live.join("Aino"), live.join("Eero")
    live.ask()
    before = live.room
    for action in (
        ["remove-pupil", 2],
        ["rename-pupil", 2, "X"],
        ["set-class-door", False],
        ["delete-class"],
        ["save-results"],
        ["seat-class", 0],
        ["lead-class"],
        ["name-class", "X"],
        ["sign-pupil-out", 2],
        ["set-homework", "h1", SEVEN],
        ["open", "class-pupil", "2"],
    ):
        assert "Eero" not in json.dumps(aino.send(*action).screen)
    assert "Eero" not in aino.go(f"./join?code={live.code}&view=grid").text()
    aino.own_storage["tab/leading"] = live.teacher.own_storage["tab/leading"]
    aino.go(f"./teach?view=present&{SEVEN}").send("present", "next")
    assert (live.room, aino.downloads) == (before, {})


def test_rename_remove_close_the_door_and_delete(live):
    aino, eero = live.join("Aino"), live.join("Rude")
    live.ask()
    vote(eero, "1")
    desk = live.desk().tap("Rude").send("rename-pupil", 2, "aino")
    assert "aino 2" in eero.send().text()
    desk.tap("aino 2").tap("Remove from the class")
    assert "You have been removed" in eero.send().text()
    assert "Answered: 0 of 1" in live.teacher.send().text()
    desk.tap("New pupils can join")
    assert "Nobody new can join" in live.join("Late").text()
    assert offered(aino, "vote")
    desk.tap("Delete the class").tap("Delete for good")
    assert "Your classes" not in desk.text()
    assert "No class or table has this code" in aino.send().text()
    assert "Back to the class" not in aino.go("./rules").text(part="header")
    assert "Reveal" in live.teacher.send().text()


def test_the_teacher_finds_the_class_and_its_slide_again_the_next_day(live):
    aino = live.join("Aino")
    live.ask()
    vote(aino, "0")
    as_if_another_copy()
    live.teacher = Tab("./teach", live.teacher.storage, rooms=live.where)
    assert "1 pupil" in live.teacher.text("teach-resume")
    live.teacher.tap("Pupils and results").tap("To the projector").tap("Continue")
    assert "Answered: 1 of 1" in live.teacher.text()


def test_an_expired_class_leaves_the_list(live, monkeypatch):
    start = time.time()
    for days, is_remembered in ((185, True), (186.1, False)):
        monkeypatch.setattr(time, "time", lambda at=start + days * 86_400: at)
        rooms_at(live.where).tidy()
        assert "Your classes" not in live.teacher.go("./teach").text()
        assert (f"class/{live.code}" in live.teacher.storage) == is_remembered


def test_one_tap_opens_one_class_even_if_its_reply_is_lost(where):
    teacher = Tab("./teach", rooms=where).tap("Live class")
    tap, stored = teacher.actions("open-class")[0], dict(teacher.storage)
    first = teacher.send(*tap).own_storage["tab/leading"]
    assert Tab("./teach", stored, rooms=where).send(*tap).own_storage["tab/leading"] == first
    teacher.go("./teach").tap("Live class").tap("A 45-minute lesson")
    (entry,) = (block for block in teacher.blocks("dialog") if block["kind"] == "Field")
    assert "8C · A 45-minute lesson" in teacher.send(*entry["action"], "8C").text()
    assert teacher.own_storage["tab/leading"] != first


def test_two_tabs_of_the_teacher_do_not_fight(live):
    live.ask()
    other = live.desk().tap("To the projector").tap("Continue").send("present", "skip")
    length = live.room.length
    for tab in (live.teacher, other, live.teacher):
        tab.send()
    assert live.room.length == length


@pytest.mark.parametrize("plan", plans())
def test_a_plans_class_follows_the_teacher_through_every_step(sqlite, plan, monkeypatch):
    monkeypatch.setattr("pore.rooms.service.MOST_ACTS_A_MINUTE", 10_000)
    live = Class(sqlite)
    live.teacher.go(f"./teach?view=plan&plan={plan}").tap("Live class").tap("My class · 0 pupils")
    phone, parts = live.join("Aino"), set()
    while "That is the whole lesson" not in live.teacher.text():
        live.forward()
        stage = class_in(live.room).stage
        parts |= set(re.findall(r"part=(\d+)", stage.address))
        assert bool(offered(phone, "vote")) == (stage.kind == "slide" and bool(stage.asks))
        assert bool(phone.actions("answer")) == (stage.kind in ("task", "checkup"))
    assert len(parts) == len(plans()[plan].steps)


def test_in_a_plan_the_clicker_seats_the_class_once_and_goes_on(sqlite):
    live = Class(sqlite)
    phone, play = live.join("Aino"), "./teach?view=share&open=table&plan=45&part=10"
    assert live.teacher.go(play).text("title") == "Play"
    live.forward()
    assert "Your table is ready" in phone.go(f"./join?code={live.code}").text()
    for _ in range(2):
        live.forward()
        assert live.teacher.address.params["part"] == "11"
        live.teacher.go(play)


def test_a_set_at_their_own_pace_counts_first_tries_and_survives_a_new_tab(live):
    aino = live.join("Aino")
    live.teacher.tap("At their own pace")
    wrong = offered(aino, "answer")["1"]
    aino.send(*wrong).send(*wrong).answer("0").tap("Continue").send(*wrong)
    as_if_another_copy()
    aino = Tab(aino.href, aino.storage, rooms=live.where)
    assert "2 of 2" in aino.text()
    assert "1 / 2" in aino.answer("1").tap("See your result").text()
    assert "Finished: 1 of 1" in live.teacher.send().text()
    assert csv_rows(live.desk())[1][:3] == ["Aino", "1", "2"]
    live.teacher.tap("Start everyone again").tap("Start everyone again")
    assert "1 of 2" in aino.send().text()
    aino.answer("0")
    live.teacher.tap("Go through it together")
    live.ask()
    assert "Your answer is in" in vote(aino, "0").text()
    assert csv_rows(live.desk())[1][:3] == ["Aino", "1", "2"]


def test_the_checkup_finds_a_belief_and_its_drill_goes_to_the_phones(live):
    aino = live.join("Aino")
    live.desk().tap("Give the check-up")
    while taps := offered(aino, "answer"):
        cards = tuple(parse_card(b["card"]) for b in aino.blocks(style="trick") if "card" in b)
        winner = winner_if(("ace-high",), cards)
        tap = taps["nobody" if winner is None else str(winner)]
        aino.send(*tap).send(*tap)
    assert "aces rank above nines" in aino.text()
    assert csv_rows(live.desk())[1][2] == "12"
    desk = live.desk()
    assert "Aces rank above nines Pupils who seem to think so: 1 of 1" in desk.text()
    assert "Finished: 0 of 1" in desk.tap("Drill at their own pace").text()
    assert "1 of 5" in aino.send().text()


@pytest.mark.parametrize("belief", BELIEFS)
def test_every_belief_has_a_drill_that_it_would_fail(belief):
    assert sum(bool(mistake_from(belief, puzzle)) for puzzle in drill(belief)) >= 4


def test_the_grid_is_by_rule_and_names_stay_text(live):
    names = ["=1+1", "<b>", "**x** J♣", '@a\t"b";Ä', "3/4"]
    phones = [live.join(name) for name in names]
    lobby = live.teacher.send().blocks()
    live.ask()
    for phone, choice in zip(phones, "01111", strict=True):
        vote(phone, choice)
    desk, grid = live.desk(), live.desk("grid&by=rule")
    assert "0/1" not in desk.text()
    assert "A trump beats a led seven Pupils who seem to think so: 4 of 5" in desk.text()
    for blocks in (lobby, desk.blocks(), grid.blocks(), phones[2].blocks()):
        shown = {b["text"] for b in blocks if "x*" in b.get("text", "")}
        assert shown == {"*\u2060*\u2060x*\u2060*\u2060 J\u2060♣"}
    head, *rows = csv_rows(grid)
    assert [row[0] for row in rows] == ["**x** J♣", "'3/4", "<b>", "'=1+1", '\'@a "b";Ä']
    title = grid.session._visit.words("rule.seven-led.title")
    column = head.index(f"{title}: right")
    assert [row[column : column + 2] for row in rows[2:4]] == [["0", "1"], ["1", "1"]]
    assert title in grid.text("grid")


def test_a_file_too_large_for_a_class_is_refused_and_the_lesson_goes_on(where, monkeypatch):
    monkeypatch.setattr(teaching, "MOST_CONTENT", 10)
    live = Class(where, "lesson=mine", own_quiz("left"))
    live.ask()
    assert "The phones are not following. A class holds at most" in live.teacher.text()


def test_without_a_database_the_presenter_works_and_says_why(live, tmp_path):
    live.ask()
    live.teacher.site = replace(live.teacher.site, rooms=str(tmp_path))
    live.teacher.restart_server()
    live.forward()
    assert "Answer: 7♦" in live.teacher.text()
    assert "cannot be reached" in live.teacher.text()
    assert "cannot be reached" in live.teacher.go("./teach").text()
    assert f"class/{live.code}" in live.teacher.storage


def test_with_rooms_off_no_class_is_offered_and_the_page_says_why():
    teacher = Tab("./teach")
    assert (teacher.actions("open-class"), "not available" in teacher.text()) == ([], True)


def test_the_home_page_leads_to_a_class_by_its_code(live):
    phone = Tab("./", rooms=live.where).tap("Have a code? Join a class or a table")
    assert "You are in" in phone.send("enter-code", live.code).send("join", "Aino").text()
    assert "You are in" in phone.go("./rules").tap("Back to the class").text()


def test_the_projector_shows_a_qr_code_of_the_link_to_join(live):
    teacher = live.teacher
    teacher.site = replace(teacher.site, host="0.0.0.0", addresses=lambda: ["192.168.1.5"])
    teacher.restart_server()
    link = f"http://192.168.1.5:8501/join?code={live.code}&lang=en"
    assert as_json(qr_code(link, "QR code of the link")) in teacher.blocks()


def test_one_tap_seats_the_class_and_a_phone_can_come_back(live, monkeypatch):
    monkeypatch.setattr(log, "MOST_ROOMS_OPENED", 2)  # The tables are not the teacher's own.
    phones = [live.join(f"Pupil {n}") for n in range(5)]
    desk = live.desk()
    (tap,) = desk.actions("seat-class")
    assert "Tables: 2" in desk.send(*tap).text()
    tables = class_in(live.room).tables
    live.desk().send(*tap)
    assert class_in(live.room).tables == tables
    hands = []
    for phone in phones:
        assert [b for b in phone.send().blocks() if b["kind"] == "Countdown"]
        phone.tap("Go to your table")
        hands.append({b["card"] for b in phone.blocks(style="hand") if "card" in b})
    assert [phone.address.params["code"] for phone in phones] == [*[tables[1]] * 4, tables[5]]
    assert (len(set().union(*hands[:4])), len(hands[4])) == (12, 3)
    assert "Your table is ready" in phones[0].tap("Class").text()
    assert not [b for b in phones[0].blocks() if b["kind"] == "Countdown"]
    assert "play against bots" in live.join("Late").text()
    live.ask()
    assert offered(phones[1].tap("Class"), "vote")


def test_a_pupil_has_the_ranking_one_tap_away(live):
    ranking = live.join("Aino").tap("Ranking").blocks("dialog")
    assert sum("card" in block for block in ranking) == 36
