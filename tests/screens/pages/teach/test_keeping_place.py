"""Where a presentation or a pupil's task stands: what keeps it, and what begins it anew."""

import json
from urllib.parse import urlencode

import pytest

from pore import Rules
from pore.play.records import GameRecord, record_params
from tests.screens.pages.teach.test_presenter import press
from tests.tab import Tab

LESSON = "./teach?view=present&lesson=trumps"
PLAN = "./teach?view=plan&plan=45"
BACK = "Back to the presentation"


def voted(tab):
    """On to the next question, where 12 choose the first answer, and its verdict."""
    while not tab.blocks(style="primary")[-1]["label"].startswith("Reveal"):
        press(tab, " ")
    return press(tab, "1", "2", "h", " ")


def until_part(tab, part, key=" "):
    while tab.address.params["part"] != str(part):
        press(tab, key)
    return tab


def link_in(tab, *parts):
    hrefs = (block.get("href", "") for block in tab.blocks())
    return next(href for href in hrefs if all(part in href for part in parts))


@pytest.mark.parametrize(
    "detour",
    [
        lambda tab: press(press(tab, "w").tap("Present"), *" " * 4),
        lambda tab: press(tab, "w").tap("Present").tap("Back to the presentation"),
        lambda tab: press(tab, "w").tap("Share").tap("Back"),
        lambda tab: press(tab, "w").tap("Add to my draft").tap("My puzzles (1)").tap(BACK),
        lambda tab: press(tab, "q", " "),
        lambda tab: tab.tap("End the presentation").tap(BACK),
        lambda tab: press(tab.go("./teach?view=present&theme=sets"), " ").go(LESSON),
    ],
)
def test_a_detour_keeps_the_lessons_slide_and_counts(detour):
    tab = voted(Tab(LESSON))
    before = tab.text("projector")
    assert "of 12 were right" in before
    assert detour(tab).text("projector") == before


def test_presenting_a_trick_from_the_plans_lab_leads_back_into_the_plan():
    tab = press(Tab("./teach?view=plan&plan=45&part=8").tap("Open"), "w").tap("Present")
    assert press(tab, *" " * 5).address.params["part"] == "8"


def test_going_back_over_a_step_finds_its_end_and_its_counts():
    tab = until_part(voted(Tab(PLAN).tap("Start the lesson")), 2)
    assert "Next: The pack" in press(tab, "ArrowLeft").text()
    while "were right" not in tab.text():
        assert press(tab, "ArrowLeft").address.params["part"] == "1"
    assert "of 12 were right" in tab.text()


def test_present_starts_afresh_but_a_reload_and_back_keep_the_place():
    def present(tab):
        return tab.go("./teach?view=pick").send("open", "picked", "lesson=trumps").tap("Present")

    tab = present(Tab("./teach"))
    first, title = tab.href, tab.text()
    rehearsed = voted(tab).text()
    tab.restart_server()
    assert tab.text() == tab.go("./teach").go(first).text() == rehearsed
    assert present(tab).text() == title
    while "Reveal" not in tab.text():
        press(tab, " ")
    assert not tab.blocks(style="ballot")


@pytest.mark.parametrize(("page", "start"), [(PLAN, "Start the lesson"), ("./teach", "Start now")])
def test_starting_a_plan_forgets_the_whole_rehearsal(page, start):
    def walk(tab):
        shown = []
        while tab.address.params["part"] != "3":
            shown.append(tab.text())
            press(tab, " ")
        return shown

    tab = Tab(page).tap(start)
    unrehearsed = walk(Tab(page).tap(start))
    until_part(voted(until_part(voted(tab), 2)), 3)
    assert walk(tab.go(page).tap(start)) == unrehearsed


def test_opening_a_step_begins_it_again_without_losing_counts_and_the_current_one_resumes():
    tab = voted(Tab(PLAN).tap("Start the lesson"))
    revealed = tab.text()
    assert tab.tap("Back to the plan").tap("Back to this step").text() == revealed
    assert "Step 1 of 12" in tab.tap("Back to the plan").tap("Open").text()
    assert press(tab, *" " * 4).text() == revealed


def test_what_a_tab_stored_with_the_first_release_still_opens():
    tab = Tab("./teach")
    showing = {"format": 1, "subject": "lesson=trumps", "step": 2, "slide": 0, "hands": {}}
    task = {"format": 1, "subject": "set=7D-JC", "first_tries": [True]}
    tab.own_storage |= {"tab/showing": json.dumps(showing), "tab/task": json.dumps(task)}
    assert "2 of " in tab.go("./teach").tap(BACK).text()
    assert tab.go("./teach?view=task&set=7D-JC").text("task-score") == "1 / 1"


def test_the_ways_back_of_the_first_release_join_the_stack():
    tab, step = Tab("./"), {"view": "plan", "plan": "45"}
    outing = {"format": 1, "page": "puzzles", "back": step, "onward": step | {"part": "11"}}
    tab.own_storage |= {
        "tab/outing": json.dumps(outing),
        "tab/reviewing-friends": json.dumps({"format": 1, "code": "123456"}),
        "tab/starts": json.dumps({"format": 1, "last": 3}),
    }
    replay = tab.go(f"./table?{urlencode(record_params(GameRecord(Rules('two'), seed=1)))}")
    assert replay.blocks("header", "ways-back")[-1]["href"] == "./join?code=123456"
    assert tab.go("./puzzles").tap("Next step").address.params["part"] == "11"


def test_a_way_back_outlasts_a_reload_the_browsers_back_and_a_change_of_language():
    tab = voted(Tab(f"{LESSON}&lang=en"))
    lab = press(tab, "w").href
    tab.tap("Present").restart_server()
    assert BACK in tab.go(lab).text("lab-head")
    assert "12" in tab.tap("Suomi").tap("Takaisin esitykseen").text("projector")
    assert tab.screen["language"] == "fi"


def test_a_finished_detour_offers_no_way_back():
    tab = press(voted(Tab(LESSON)), "w")
    assert BACK not in tab.go("./teach").tap("Trick lab").text()


def test_a_way_back_never_leads_to_another_site():
    tab = Tab("./teach").send("depart", "./teach?view=lab", None, "https://example.invalid/")
    assert tab.address.params == {}


def test_a_second_task_keeps_the_first_ones_result():
    pupil = Tab("./teach?view=task&set=7D-JC&title=First").answer("1").answer("0")
    pupil.tap("See your result").go("./teach?view=task&set=AH-9D&title=Second")
    pupil.answer("1").tap("See your result")
    assert pupil.text("task-others") == "Your other tasks First 0 / 1"
    assert pupil.tap("First").text("task-banner") == "First 0 / 1 Right at the first try"
    assert pupil.text("task-others") == "Your other tasks Second 1 / 1"


def test_other_pages_lead_back_to_a_task_until_it_is_done():
    pupil = Tab("./teach?view=task&set=7D-JC&lang=fi")
    task = pupil.address
    assert pupil.text("ways-back", "header") == ""
    assert pupil.tap("Säännöt").tap("Suku").tap("Takaisin tehtävään").address == task
    pupil.answer("0").tap("Katso tulos").tap("Säännöt").tap("Takaisin tulokseen")
    assert pupil.text("task-score") == "1 / 1"
    assert pupil.tap("Opettele koko peli").text("ways-back", "header") == ""


def test_the_checkup_follows_the_clicker_only_while_the_plan_has_lent_it():
    tab = Tab(PLAN).tap("Share the check-up").tap("Open here")
    checkup = tab.href
    assert tab.tap("Next step").address.params["stop"] == "end"
    assert tab.go(checkup).text("ways-back", "header") == ""
