import pytest
from playwright.sync_api import expect

from tests.browser.harness import LAPTOP

TITLE = "علي 7B"


@pytest.mark.parametrize("is_open_already", [False, True])
def test_what_was_typed_since_the_last_pause_outlasts_its_tab(new_learner, is_open_already):
    teacher = new_learner(viewport=LAPTOP).open("/teach?view=edit")
    teacher.tap(teacher.page.get_by_role("button", name="New lesson"))
    other = new_learner(beside=teacher)
    if is_open_already:
        other.open("/teach?view=edit")
    box = teacher.page.get_by_label("Title")
    box.fill(TITLE)
    assert box.evaluate("box => box.matches(':dir(rtl)')")
    teacher.page.close(run_before_unload=True)  # before the pause that would save it

    if not is_open_already:
        other.open("/teach?view=edit")
    expect(other.find(".p-own-file h3")).to_have_text(TITLE)
    other.page.wait_for_function("!Object.keys(localStorage).join().includes('pore-writing')")


def test_undo_takes_back_a_tabs_own_rescued_text_but_not_another_tabs(new_learner):
    teacher = new_learner(viewport=LAPTOP).open("/teach?view=edit")
    teacher.tap(teacher.page.get_by_role("button", name="New lesson"))
    other = new_learner(beside=teacher, viewport=LAPTOP)
    other.open(teacher.page.url.removeprefix(teacher.url))
    title, undo = other.page.get_by_label("Title"), other.page.get_by_role("button", name="Undo")
    teacher.page.get_by_label("Title").fill(TITLE)
    teacher.page.close(run_before_unload=True)
    expect(title).to_have_value(TITLE)
    other.page.wait_for_function("!Object.keys(localStorage).join().includes('pore-writing')")
    expect(undo).to_be_disabled()

    title.fill("Mine")
    other.reload()
    expect(undo).to_be_enabled()
    other.tap(undo)
    expect(title).to_have_value(TITLE)
