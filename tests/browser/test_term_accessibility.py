"""The dialogs of a person's things and of a class's term, as axe and a thumb find them."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.harness import LAPTOP, PHONE
from tests.browser.test_accessibility import FAULTS
from tests.browser.test_live_class import ask, join, open_class


def action(name):
    return f"""[data-action*='"{name}"']"""


# Each has an address, what to tap there, and what then shows.
TEACHERS_VIEWS = [
    ("progress", action("make-transfer-code"), ".p-transfer-code"),
    ("progress", action("enter-code"), "dialog .p-entry"),
    ("progress", action("reset-all"), "dialog .p-danger"),
    ("progress?code=AAAAAAAAAAAA", "", action("use-transfer-code")),
    ("join?code={code}", action("class-name"), "dialog .p-entry"),
    ("join?code={code}", action("class-delete"), "dialog .p-danger"),
    ("join?code={code}&view=grid&by=rule", "", ".p-grid"),
    ("join?code={code}&view=grid&by=belief", "", ".p-class-desk strong"),
    ("teach?view=share&open=table", ".p-class-lobby .p-primary", ".p-class-lobby"),
    ("join?code={code}", "", ".p-class-tables"),
]


@pytest.mark.parametrize(
    ("viewport", "scheme", "locale"), [(PHONE, "light", "fi"), (LAPTOP, "dark", "en")]
)
def test_none_has_a_serious_fault_a_small_target_or_a_sideways_scroll(
    new_learner, viewport, scheme, locale
):
    options = {"color_scheme": scheme, "locale": locale, "reduced_motion": "reduce"}
    teacher, pupil, namesake = (new_learner(viewport=viewport, **options) for _ in range(3))
    code, faults = open_class(teacher, "set=7D-JC-9H"), {}

    def check(learner, shown):
        expect(learner.find(shown).first).to_be_visible()
        if not learner.page.evaluate("'axe' in window"):
            learner.page.evaluate(AXE_SCRIPT)
        learner.page.mouse.move(0, 0)
        found = learner.page.evaluate(FAULTS) + ["sideways"] * (learner.overflow()[0] > 0)
        faults.update({(learner.page.url, shown): found} if found else {})

    join(pupil, code, "W" * 24)
    check(join(namesake, code, "W" * 24), "dialog[open]")
    ask(teacher)
    pupil.tap_card("JC")
    for address, tap, shown in TEACHERS_VIEWS:
        teacher.go("./" + address.format(code=code))
        if tap:
            teacher.tap(teacher.find(tap).first)
        check(teacher, shown)
        if teacher.find("dialog[open]").count():
            teacher.tap(teacher.find(".p-dialog-head button"))
    other_tab = new_learner(beside=teacher).open("/teach?view=present&set=7S-JC")
    other_tab.tap(other_tab.find(action("open-class")))
    check(other_tab, "dialog .p-entry")
    assert faults == {}
