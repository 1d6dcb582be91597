from pathlib import Path

import pytest
from playwright.sync_api import expect

from pore.content.checking import check_file
from tests.browser.harness import LAPTOP


@pytest.mark.both_editions
def test_a_teacher_builds_a_lesson_without_losing_a_word(new_learner):
    teacher = new_learner(viewport=LAPTOP).open("/teach?view=edit")
    page = teacher.page
    teacher.tap(page.get_by_role("button", name="New lesson"))
    # Two boxes are still unsent when the tap comes.
    page.get_by_label("Title").fill("Class 7B")
    page.get_by_label("Summary").fill("Sevens")
    teacher.tap(teacher.find(".p-edit-tile").first)
    for card in ("7H", "JC"):
        teacher.tap(teacher.find(f'.p-pick:has([data-card="{card}"])'))
    assert "Answer: 7♥" in teacher.text(".p-edit-verdict")

    question, prompt = page.get_by_label("Your own question"), teacher.find(".p-prompt")
    question.press_sequentially("Who ")
    expect(prompt).to_have_text("Who")
    page.keyboard.type("rules?")  # The save has kept the focus and the space.
    expect(prompt).to_have_text("Who rules?")
    teacher.tap("Undo")
    expect(question).to_have_value("")
    teacher.tap("Redo")
    question.fill("Who rules here?")
    teacher.reload()  # before the pause that would save it
    expect(question).to_have_value("Who rules here?")
    expect(prompt).to_have_text("Who rules here?")

    teacher.tap("Overview")
    with page.expect_download() as download:
        teacher.tap("Download")
    name = download.value.suggested_filename
    lesson = check_file(Path(name), Path(download.value.path()).read_bytes()).content
    assert (name, lesson.summary.en) == ("class-7b.yaml", "Sevens")
    assert [step.text.en for step in lesson.steps] == ["Who rules here?"]
