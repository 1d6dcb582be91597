"""Every view, as axe, a thumb and a screen reader find it."""

import json
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.harness import LAPTOP, PHONE
from tests.browser.test_live_class import ask, join, open_class
from tests.seated import played_out, seated

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "storage-1.json").read_text("utf-8"))
# An address, and then what to tap there. Each state on the way is checked.
VIEWS = [
    ("", ".p-header .p-quiet"),
    ("learn", ".p-header .p-icon:last-child"),
    ("learn?lesson=play-a-deal", ".p-hand button"),
    ("learn?lesson=trumps",),
    ("learn?lesson=pack",),
    ("learn?lesson=first-deal",),
    ("learn?lesson=family-karnoffel",),
    ("puzzles?trick=7D-JC-KH-8S", "button.p-place:last-child", "button.p-place"),
    ("puzzles?kind=count&ask=score&counters=0-4-7", ".p-answer"),
    ("puzzles?mode=menu",),
    ("puzzles?mode=checkup",),
    ("puzzles?mode=sprint", ".p-primary"),
    ("learn?mode=test", ".p-primary"),
    ("puzzles",),
    ("puzzles?kind=procedure&ask=dealing&variant=7", ".p-answer"),
    ("puzzles?theme=force-the-deal", ".p-hand button"),
    ("puzzles?theme=best-play",),
    ("cards", ".p-table-head .p-quiet"),
    ("cards?view=script",),
    ("join",),
    ("table?view=pass&people=01", ".p-primary", ".p-primary"),
    ("progress", ".p-mastery .p-fold-title", ".p-past-games a"),
    ("table?review=1",),
    ("table", ".p-tool:last-child", ".p-segment:nth-child(3)", ".p-primary", ".p-tool:last-child"),
    ("table", ".p-tool:nth-last-child(2)"),
    ("table", ".p-tool:last-child", "dialog .p-quiet"),
    ("table?view=position",),
    ("table?relative=bridge",),
    ("table?relative=knuffeln", ".p-danger", ".p-header .p-quiet"),
    (
        "table",
        ".p-tool:last-child",
        ".p-table-menu .p-button",
        ".p-table-head .p-quiet",
        "dialog .p-table-menu .p-button:last-child",
    ),
    ("teach?view=present&demo=3&relative=alkort", ".p-primary"),
    ("rules",),
    ("rules?chapter=barking", ".p-fold-title"),
    ("rules?q=seven",),
    ("rules?q=zzz",),
    ("family",),
    ("family?game=voormsi",),
    ("family?view=rankings",),
    ("family?view=compare&trick=6D-JC-KH-8S&chosen=H",),
    ("family?view=compare&trick=9C.9H-8S.KH&pick=1",),
    ("teach",),
    ("teach?view=pick&for=class", ".p-heading + .p-teach-row"),
    ("teach?view=pick&shelf=own",),
    ("teach?view=plan",),
    ("teach?view=plan&plan=45",),
    ("teach?view=plan&plan=history&part=8&stop=end",),
    ("teach?view=family&slide=map",),
    ("teach?view=family&slide=compare",),
    ("teach?view=present&demo=365&relative=karnoffel&room=1", ".p-primary", ".p-primary"),
    ("teach?view=present&theme=sevens",),
    ("teach?view=lab&trick=7H-KC",),
    ("teach?view=share&theme=sevens",),
    ("teach?view=print",),
    ("teach?view=own", ".p-fold-title"),
    ("teach?view=edit", ".p-edit-start:last-child"),
    (
        "teach?view=edit",
        ".p-edit-start",
        ".p-edit-tile",
        ".p-pick:nth-child(7)",
        ".p-pick",
        ".p-edit-more",
        ".p-edit .p-primary:visible",
        "dialog .p-edit-tile:nth-child(8)",
        ".p-edit .p-primary:visible",
        "dialog .p-edit-tile:nth-child(5)",
        ".p-edit-choice",
    ),
    ("teach?view=edit", ".p-edit-name"),
]
FAULTS = """async () => {
  const { violations } = await axe.run(".pore", { resultTypes: ["violations"] });
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  for (const target of document.querySelectorAll(".pore :is(a, button, input)")) {
    const { width, height } = target.getBoundingClientRect();
    if (width && Math.min(width, height) < 43.5) faults.push(`small: ${target.outerHTML}`);
  }
  return faults.map((fault) => fault.slice(0, 200));
}"""


@pytest.fixture(scope="module")
def stored():
    """The sample's progress, a finished game and a table test answered without thought."""
    tab = played_out(seated()).go("./learn?mode=test").tap("Start the test")
    while answers := tab.actions("answer"):
        tab.send(*answers[0])
    return tab.storage | SAMPLE


@pytest.mark.parametrize(
    ("viewport", "scheme", "locale"), [(PHONE, "light", "fi"), (LAPTOP, "dark", "en")]
)
def test_no_view_has_a_serious_fault_a_small_target_or_a_sideways_scroll(
    new_learner, stored, viewport, scheme, locale
):
    options = {"color_scheme": scheme, "locale": locale, "reduced_motion": "reduce"}
    learner, faults = new_learner(viewport=viewport, stored=stored, **options).open("/"), {}
    learner.page.evaluate(AXE_SCRIPT)
    for address, *taps in VIEWS:
        learner.go(f"./{address}")
        for tap in (None, *taps):
            if tap:
                learner.tap(learner.find(tap).first)
            learner.page.mouse.move(0, 0)
            found = learner.page.evaluate(FAULTS) + ["sideways"] * (learner.overflow()[0] > 0)
            faults |= {(address, tap): found} if found else {}
        if learner.find("dialog[open]").count():
            learner.tap(learner.find(".p-dialog-head button"))
    assert faults == {}


@pytest.mark.parametrize(
    ("viewport", "scheme", "locale"), [(PHONE, "light", "fi"), (LAPTOP, "dark", "en")]
)
def test_nor_has_any_view_of_a_live_class(new_learner, viewport, scheme, locale):
    options = {"color_scheme": scheme, "locale": locale, "reduced_motion": "reduce"}
    teacher, pupil = (new_learner(viewport=viewport, **options) for _ in range(2))
    code, faults = open_class(teacher, "set=7D-JC-9H"), {}

    def check(learner, selector):
        expect(learner.find(selector).first).to_be_visible()
        if not learner.page.evaluate("'axe' in window"):
            learner.page.evaluate(AXE_SCRIPT)
        learner.page.mouse.move(0, 0)
        found = learner.page.evaluate(FAULTS) + ["sideways"] * (learner.overflow()[0] > 0)
        faults.update({selector: found} if found else {})

    check(pupil.open("/join"), ".p-joining")
    check(join(pupil, code, "W" * 24), ".p-finale")
    check(teacher, ".p-class-names .p-tag")
    ask(teacher)
    check(pupil, "button.p-place")
    pupil.tap_card("JC")
    check(pupil, ".p-voted")
    check(teacher, ".p-class-count")
    teacher.page.keyboard.press("ArrowRight")
    check(pupil, ".p-note.p-wrong")
    check(teacher, ".p-tally")
    check(teacher.go("./teach?view=share&open=checkup"), ".p-class-lobby")
    check(pupil, ".p-quick")
    check(teacher.go("./teach"), ".p-teach-resume")
    check(teacher.go(f"./join?code={code}"), ".p-class-desk")
    check(teacher.go(f"./join?code={code}&view=grid"), ".p-grid")
    teacher.tap(teacher.find(".p-class-pupil"))
    check(teacher, "dialog[open]")
    check(teacher.go(f"./join?code={code}&view=grid&of=1"), ".p-results-question")
    check(teacher.go(f"./join?code={code}&view=pick"), ".p-teach-row")
    teacher.tap(teacher.find(".p-teach-row").first)
    check(teacher, "input[type=date]")
    teacher.tap(teacher.find("dialog .p-entry button"))
    check(pupil.go("./"), ".p-own-classes")
    other = new_learner(viewport=viewport, **options).open(f"/join?code={code}")
    other.tap(other.find("[data-action*=claim-place]"))
    check(other, ".p-class-code")
    check(teacher.go(f"./join?code={code}&view=homework&of=h1"), ".p-claim")
    pupil.go(f"./join?code={code}")
    teacher.go("./teach?view=share&open=table").tap(teacher.find(".p-class-lobby .p-primary"))
    check(pupil, ".p-hand")
    teacher.go("./table").tap(teacher.find("[data-action*=invite]"))
    check(teacher, ".p-friends-seats")
    assert faults == {}


def test_cards_plays_and_verdicts_are_spoken_in_the_current_language(learner):
    learner.open("/puzzles?trick=9H-JC&lang=fi")
    said = learner.find(".p-announcer")
    expect(said).to_contain_text("Aloitus: herttaysi")
    learner.tap(learner.page.get_by_role("button", name="Pystykorva, ristisotilas"))
    expect(said).to_contain_text("Pystykorva voittaa tikin")
    assert learner.find("html").get_attribute("lang") == "fi"


@pytest.mark.parametrize(("preference", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_motion_is_reduced(new_learner, preference, moves):
    learner = new_learner(reduced_motion=preference).open("/learn?lesson=pack")
    learner.page.evaluate(
        """() => { const animate = Element.prototype.animate;
        Element.prototype.animate = function (...all) {
          window.moved = true;
          return animate.apply(this, all);
        }; }"""
    )
    learner.answer("6D")
    assert learner.page.evaluate("Boolean(window.moved)") == moves


def test_four_colour_suits_give_each_suit_its_own_colour(learner):
    def colours():
        chips = learner.find(".p-rule .p-chip")
        return len(set(chips.evaluate_all("all => all.map((n) => getComputedStyle(n).color)")))

    learner.open("/rules?chapter=cards")
    assert colours() == 2
    for name in ("Settings", "Four-colour suits", "Close"):
        learner.tap(name)
    assert colours() == 4
