"""What the class sees of a plan is always a slide, and every slide has the presenter's keys."""

import re

import pytest

from pore.content.plans import plans
from pore.rooms.live_class.state import class_in
from tests.screens.pages.teach.test_live_class import Class
from tests.screens.pages.teach.test_plans import OPEN
from tests.screens.pages.teach.test_presenter import press
from tests.tab import Tab

PLAN = "./teach?view=plan&plan=45"
SLIDES = {
    "view=family&slide=map": "family?lang=en",
    "view=family&slide=timeline": "family?lang=en",
    "view=family&slide=rankings": "family?view=rankings&lang=en",
    "view=family&slide=compare&trick=7H-JC&chosen=s": "view=compare&trick=7H-JC&chosen=s&lang=en",
    "view=what-if&set=7H-JC~7H-KC": "family?view=compare&trick=7H-JC&in=pore&lang=en",
}


def styles(block):
    return set(block.get("style", "").split())


def is_slide(tab):
    controls = (
        block
        for block in tab.blocks()
        if block.get("kind") in ("Field", "Writing") or styles(block) & {"switch", "segments"}
    )
    return "projector" in styles(tab.screen["body"]) and not any(controls)


def shows_notes(tab):
    covered = tab.blocks(style="plan-covered")
    return any(block not in covered for block in tab.blocks(style="plan-notes"))


def test_the_checks_tell_a_page_from_a_slide_and_notice_the_notes():
    assert not any(is_slide(Tab(page)) for page in ("./teach?view=lab", "./table", "./family"))
    assert shows_notes(Tab(PLAN).tap("Show the notes"))


@pytest.mark.parametrize("plan_id", plans())
@pytest.mark.parametrize("site", [OPEN, {}], ids=["phones", "no-phones"])
def test_a_plan_projects_only_slides_and_no_link_on_them_shows_the_notes(plan_id, site):
    tab, links = Tab(f"./teach?view=plan&plan={plan_id}", **site), set()
    links |= {block["href"] for block in tab.blocks(style="plan-steps") if "href" in block}
    tab.tap("Start the lesson")
    while not any(" " in b.get("keys", ()) and b.get("disabled") for b in tab.blocks()):
        assert is_slide(tab), tab.href
        links |= {b["href"] for b in tab.blocks() if b.get("href", "").startswith("./")}
        press(tab, " ")
    assert len(links) > len(plans()[plan_id].steps)
    for link in sorted(links):
        assert not shows_notes(tab.go(link)), link
        # The teacher may choose to leave for the plan's own page, or to try a trick in the lab.
        assert is_slide(tab) or re.search(r"#part-\d+$|view=lab", link), link


def test_without_phones_or_cards_the_class_plays_on_slides_and_the_plan_goes_on():
    tab = Tab("./teach?view=share&open=table&plan=45&part=10").tap("The class plays a deal")
    turns = 0
    while tab.address.params["part"] == "10":
        assert is_slide(tab)
        turns += bool(tab.actions("mark-move"))
        press(tab, " ")
    assert turns >= 3
    assert tab.address.params["part"] == "11"


@pytest.mark.parametrize("is_loaded_anew", [False, True])
def test_notes_that_were_read_beforehand_are_covered_again_once_the_lesson_begins(is_loaded_anew):
    tab = Tab(PLAN)
    assert not shows_notes(tab)
    tab.tap("Show the notes").restart_server()
    assert shows_notes(tab)
    assert not shows_notes(tab.tap("Hide the notes"))
    tab.tap("Show the notes")
    if is_loaded_anew:
        for tab.href in (f"{PLAN}&part=11", PLAN):
            tab.restart_server()
    else:
        tab.tap("Start the lesson").go(PLAN)
    assert not shows_notes(tab)


@pytest.mark.parametrize("page", ["./teach", "./teach?view=plan&plan=history"])
def test_the_way_to_the_history_lesson_does_not_answer_its_first_question(page):
    tab = Tab(page)
    notes = tab.blocks(style="plan-notes")
    assert not any("1426" in b.get("text", "") for b in tab.blocks() if b not in notes)


@pytest.mark.parametrize("slide", SLIDES)
def test_s_shows_the_whole_slide_and_home_starts_it_again(slide):
    tab = Tab(f"./teach?{slide}")
    first = tab.screen["body"]
    assert press(tab, "s").blocks(style="primary")[-1]["disabled"]
    assert press(tab, "Home").screen["body"] == first


def test_in_a_plan_s_goes_on_to_the_next_slide():
    tab = Tab(f"{PLAN}&part=11").tap("The map")
    assert press(tab, "s").address.params["slide"] == "timeline"
    assert press(tab.go(f"{PLAN}&part=8").tap("Open"), "S").address.params["part"] == "9"


@pytest.mark.parametrize("key", ["PageUp", "PageDown"])
@pytest.mark.parametrize(("slide", "page"), SLIDES.items())
def test_q_shows_a_code_for_phones_and_either_key_comes_back(slide, page, key):
    tab = press(Tab(f"./teach?{slide}&plan=45&part=11&stop=2", **OPEN), " ")
    address, shown = tab.address, tab.screen["body"]
    (link,) = (b["href"] for b in press(tab, "q").blocks() if b.get("kind") == "Share")
    assert link.endswith(page)
    assert (press(tab, key).address, tab.screen["body"]) == (address, shown)


@pytest.mark.parametrize("slide", [*SLIDES, "view=plan&plan=45&part=11"])
def test_l_opens_a_class_at_the_slide_and_q_then_shows_its_code(slide, tmp_path):
    tab = Tab(f"./teach?{slide}", rooms=str(tmp_path / "rooms.sqlite"))
    address = tab.address
    code = press(tab, "l").text("class-code")
    assert press(tab, " ").address == address
    assert code in tab.text("projector-head")
    assert press(tab, "q").text("class-code") == code


def test_a_slide_outside_a_plan_takes_the_last_question_off_the_phones(tmp_path):
    live = Class(str(tmp_path / "rooms.sqlite"))
    live.ask()
    live.teacher.go("./teach?view=family&slide=map")
    assert class_in(live.room).stage.kind == "waiting"


def test_a_presentation_that_asks_nothing_does_not_offer_a_show_of_hands():
    lesson = b"title: Talk\nsteps:\n" + b"".join(
        b"- {id: s%d, kind: explain, text: Listen.}\n" % n for n in range(2)
    )
    hint = Tab("./teach?view=own").upload("talk.yaml", lesson).tap("Present").text("interlude-hint")
    assert re.findall(r"\*\*(.)\*\*", hint) == ["→", "←", "R", "F"]
    assert "**H**" in Tab("./teach?view=present&lesson=trumps").text("interlude-hint")


@pytest.mark.parametrize("query", ["view=what-if", "view=what-if&set=7H-XX", "view=family&slide=x"])
def test_a_broken_slides_link_is_explained(query):
    assert "This link does not work" in Tab(f"./teach?{query}").text()
