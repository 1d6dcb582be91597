from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect


def look(locator):
    """Its average colour."""
    picture = Image.open(BytesIO(locator.screenshot())).convert("RGB")
    return picture.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))


def differ(one, other):
    return max(abs(a - b) for a, b in zip(one, other, strict=True)) > 40


@pytest.mark.parametrize(("width", "height"), [(320, 568), (740, 330)])
def test_a_short_screen_has_a_menu_in_place_of_the_tabs(new_learner, width, height):
    learner = new_learner(viewport={"width": width, "height": height})
    learner.open("/learn?lesson=sevens&lang=fi")
    assert not learner.find(".p-tabs").is_visible()
    assert learner.overflow()[0] == 0
    learner.tap("Sivut")
    for link in learner.find(".p-page-menu a").all():
        expect(link).to_be_in_viewport(ratio=1)
    learner.tap("Säännöt")
    expect(learner.find(".p-tabs [aria-current]")).to_have_text("Säännöt")
    assert not learner.find(".p-menu-button").is_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_forced_colours_show_what_is_chosen_and_how_far_one_has_come(new_learner, scheme):
    learner = new_learner(forced_colors="active", color_scheme=scheme, reduced_motion="reduce")
    learner.open("/teach?view=print")
    on, off = (
        learner.find(f".p-segment[aria-pressed={state}]").first for state in ("true", "false")
    )
    assert differ(look(on), look(off))
    switch = learner.find(".p-switch").first
    was_off = switch.screenshot()
    learner.tap(switch)
    learner.find(".p-main").focus()
    learner.page.mouse.move(0, 0)
    assert switch.screenshot() != was_off
    learner.go("/learn?lesson=trumps").tap_card("8S")
    learner.tap("Continue")
    done, to_do = learner.find(".p-steps .p-filled").first, learner.find(".p-steps i").last
    assert differ(look(done), look(to_do))


def test_a_pupil_who_looks_at_the_rules_can_return(learner):
    learner.open("/teach?view=task&set=7D-JC~AH-9D").tap_card("7D")
    learner.tap("Continue")
    learner.tap("Rules")
    expect(learner.find(".p-ways-back a")).to_be_in_viewport(ratio=1)
    learner.tap("Back to the task")
    assert learner.cards(".p-trick") == ["AH", "9D"]


def test_the_way_back_covers_none_of_a_pages_own_buttons(learner):
    learner.open("/teach?view=task&set=7D-JC")
    learner.go("/table?view=position")
    own, way_back = (
        learner.find(each).bounding_box()
        for each in (".p-position-foot .p-buttons", ".p-ways-back")
    )
    assert own["y"] + own["height"] <= way_back["y"]


def test_the_finnish_header_fits_at_the_narrowest_of_each_layout(learner):
    learner.open("/rules?lang=fi&guest=1")
    for width in (360, 860, 1200):
        learner.page.set_viewport_size({"width": width, "height": 740})
        spilling = learner.find(".p-header > .p-button").evaluate_all(
            "all => all.filter(b => b.scrollWidth > b.clientWidth).map(b => b.textContent)"
        )
        assert (width, [text for text in spilling if text != "Pore"]) == (width, [])
