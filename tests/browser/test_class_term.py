"""One class through three lessons and a homework, on different days and different computers."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.harness import LAPTOP
from tests.browser.test_live_class import AT_ONCE, ask, join, open_class, vote

FIRST_DAY = datetime.now(UTC).replace(hour=10)
SEVEN = "set=7D-JC-9H~AH-9H&title=Sevens"


def on_day(days, *people):
    """Lessons and homework are dated by the browsers' clocks."""
    moment = FIRST_DAY + timedelta(days)
    for person in people:
        person.context.clock.set_system_time(moment)
    return f"{moment.day} {moment:%b %Y}"


def enter(person, text):
    within = person.find("dialog[open], .pore:not(:has(dialog[open]))")
    within.locator(".p-entry input").fill(text)
    person.tap(within.locator(".p-entry button"))


def tile(person, text):
    return person.find(":is(a.p-tile, .p-teach-row)").filter(has_text=text).first


def next_lesson(teacher, query, *pupils):
    teacher.open(f"/teach?view=present&{query}")
    teacher.tap(teacher.find("""[data-action^='["open-class"']"""))
    teacher.tap("7B · 2 pupils")
    for pupil in pupils:
        pupil.open("/").tap(tile(pupil, "Go to the lesson"))
    return re.sub(r"\D", "", teacher.text(".p-class-code"))


def change_computer(old, new):
    with old.open("/progress").page.expect_download() as download:
        old.tap(old.find("""[data-action^='["export"']""").first)
    with new.open("/progress").page.expect_file_chooser() as chooser:
        new.find("[data-upload]").first.click()
    chooser.value.set_files(download.value.path())
    new.page.wait_for_function("Object.keys(localStorage).some(key => key.includes('/class/'))")


def test_a_class_lasts_through_three_lessons_a_homework_and_new_computers(new_learner):
    teacher, new_teacher = (new_learner(viewport=LAPTOP, timezone_id="UTC") for _ in range(2))
    aino, eero, new_aino = (new_learner(timezone_id="UTC") for _ in range(3))
    everyone = (teacher, new_teacher, aino, eero, new_aino)

    first = on_day(0, *everyone)
    code = open_class(teacher, SEVEN)
    teacher.tap("Name the class")
    enter(teacher, "7B")
    join(aino, code, "Aino")
    join(eero, code, "Eero")
    ask(teacher)
    vote(aino, "JC")
    vote(eero, "JC")

    set_on = on_day(1, *everyone)
    teacher.open("/teach").tap("Pupils and results")
    teacher.tap("Set homework")
    teacher.tap(teacher.find(".p-teach-row").first)
    enter(teacher, str((FIRST_DAY + timedelta(10)).date()))
    aino.open("/").tap(tile(aino, "Homework"))
    aino.tap(aino.find("""[data-action^='["answer"']""").first)

    second = on_day(7, *everyone)
    change_computer(teacher, new_teacher)
    assert next_lesson(new_teacher, SEVEN, eero) == code
    new_aino.open(f"/join?code={code}").tap("Aino")
    number = new_aino.text(".p-class-code")
    expect(new_teacher.find(".p-claim")).to_contain_text(number, timeout=AT_ONCE)
    new_teacher.tap("Let in")
    ask(new_teacher)
    vote(new_aino, "7D")
    vote(eero, "JC")
    expect(tile(new_aino.open("/"), "Homework")).to_contain_text("Go on where you stopped")

    third = on_day(14, *everyone)
    new_teacher = new_learner(beside=new_teacher)
    next_lesson(new_teacher, "set=7S-JC&title=More", new_aino, eero)
    ask(new_teacher)
    vote(new_aino, "7S")
    vote(eero, "JC")

    new_teacher.open("/teach").tap("Pupils and results")
    assert "1 of 2 · Cleared up for 1" in new_teacher.text(".p-class-desk")
    new_teacher.tap(tile(new_teacher, "Not started"))
    expect(new_teacher.find(".p-homework-started")).to_contain_text("Aino")
    expect(new_teacher.find(".p-homework-not-started")).to_contain_text("Eero")
    for name in ("Back to the class", "Results by name"):
        new_teacher.tap(name)
    dates = [f"{third} More", f"{second} Sevens", f"{set_on} Homework", f"{first} Sevens"]
    expect(new_teacher.find("tr:first-child > th")).to_contain_text(["Pupil", "Total", *dates])
    expect(new_teacher.find("tr:nth-child(3) > *")).to_have_text(
        ["Eero", "0/3", "0/1", "0/1", "–", "0/1"]
    )
    expect(new_teacher.find("tr")).to_have_count(3)
