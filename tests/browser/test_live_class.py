"""A whole class, each in a browser of their own."""

import re

from playwright.sync_api import expect

from tests.browser.harness import LAPTOP

AT_ONCE = 5000  # ms; a phone's own slow poll would take longer


def open_class(teacher, query):
    teacher.open(f"/teach?view=present&{query}")
    teacher.tap(teacher.find("""[data-action^='["open-class"']"""))
    return re.sub(r"\D", "", teacher.text(".p-class-code"))


def join(pupil, code, name):
    pupil.open(f"/join?code={code}")
    pupil.find(".p-entry input").fill(name)
    pupil.tap(pupil.find(".p-entry button"))
    return pupil


def ask(teacher):
    while not teacher.find(".p-class-count").count():
        teacher.page.keyboard.press("ArrowRight")
        teacher.wait()


def vote(pupil, card):
    expect(pupil.find("button.p-place").first).to_be_visible()
    pupil.tap_card(card)
    expect(pupil.find(".p-feedback")).to_contain_text("Your answer is in")


def test_a_class_goes_on_through_a_killed_server(new_learner, server):
    teacher = new_learner(viewport=LAPTOP)
    code = open_class(teacher, "set=7D-JC-9H~AH-9H")
    names = ["=1+1", "<b>**J♣**", "Aino"]
    first, second, third = (join(new_learner(), code, name) for name in names)
    tags = teacher.find(".p-class-names .p-tag")
    expect(tags).to_have_count(3, timeout=AT_ONCE)
    assert [text.replace("\u2060", "") for text in tags.all_inner_texts()] == names[::-1]
    ask(teacher)
    vote(first, "7D")
    vote(second, "JC")
    expect(teacher.find(".p-class-count")).to_contain_text("2 of 3", timeout=AT_ONCE)
    expect(third.find("button.p-place").first).to_be_visible()

    server.stop()
    third.find('button [data-card="JC"]').click()
    server.start()
    expect(third.find(".p-feedback")).to_contain_text("Your answer is in", timeout=60_000)
    expect(teacher.find(".p-class-count")).to_contain_text("3 of 3", timeout=60_000)
    second.reload()
    assert "Your answer: J♣" in second.text()

    teacher.tap("Reveal")
    assert "1 of 3 were right" in teacher.text()
    assert "a trump beats a led seven" in teacher.text()
    expect(first.find(".p-note.p-right")).to_be_visible()
    expect(second.find(".p-note.p-wrong")).to_be_visible(timeout=AT_ONCE)
    late = new_learner().open("/join")
    for typed in (code, "Late"):
        expect(late.find(".p-entry input")).to_have_value("")
        late.find(".p-entry input").fill(typed)
        late.tap(late.find(".p-entry button"))
    assert "Answer: 7♦" in late.text()
    ask(teacher)
    for pupil in (first, second, third, late):
        vote(pupil, "9H")
    teacher.tap("Reveal")
    assert "4 of 4 were right" in teacher.text()

    for name in ("Class", "Pupils and results", "Results by name"):
        teacher.tap(name)
    totals = teacher.find("tr > :nth-child(2)")
    expect(totals).to_have_text(["Total", "1/2", "2/2", "1/2", "1/1"])
    with teacher.page.expect_download() as download:
        teacher.tap("Download CSV")
    assert '"\'=1+1"\t2\t2' in download.value.path().read_text("utf-16")
    for name in ("Hide the results", "Seat at tables"):
        teacher.tap(name)
    for pupil in (first, second, third, late):
        expect(pupil.find(".p-hand [data-card]")).to_have_count(3)
    late.tap("Class")
    for name in ("Pupils and results", "Delete the class", "Delete for good"):
        teacher.tap(name)
    expect(late.find(".p-note")).to_contain_text("No class or table", timeout=AT_ONCE)
