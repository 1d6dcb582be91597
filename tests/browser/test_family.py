from itertools import combinations

import pytest
from playwright.sync_api import expect

from pore.family.atlas import HEIGHT, WIDTH, project
from pore.family.facts import games
from pore.language.words import words_in

PROJECTOR = {"width": 1280, "height": 720}
BOXES = "nodes => nodes.map(node => node.getBoundingClientRect().toJSON())"


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > 1 / 30  # Firefox rounds each edge to a sixtieth of a pixel.


@pytest.mark.parametrize("language", ["en", "fi"])
def test_on_a_phone_every_name_on_the_map_has_room_to_be_tapped(learner, language):
    learner.open(f"/family?lang={language}")
    (frame,), names = (learner.find(s).evaluate_all(BOXES) for s in (".p-kin-map", ".p-kin-label"))
    assert len(names) == 13
    assert min(min(name["width"], name["height"]) for name in names) >= 44
    assert [pair for pair in combinations(names, 2) if overlap(*pair)] == []
    assert all(frame["left"] <= n["left"] and n["right"] <= frame["right"] for n in names)
    pins = learner.find(".p-kin-map .p-kin-pin").evaluate_all(BOXES)
    pills = learner.find(".p-kin-label-name").evaluate_all(BOXES)
    assert [(pin, pill) for pin in pins for pill in pills if overlap(pin, pill)] == []
    learner.tap(learner.find(".p-kin-is-knuffeln"))
    assert learner.text("h1") == "Knüffeln"


def test_the_places_are_on_the_outlines_land_and_the_sea_is_not(learner):
    land = learner.open("/family").find(".p-kin-land")
    places = {game.id: game.place.at for game in games().values()}
    places |= {"north sea": (56, 3), "baltic": (56, 18), "atlantic": (55, -25)}
    assert all(0 < x < WIDTH and 0 < y < HEIGHT for x, y in (project(*p) for p in places.values()))
    # The places are rough, so land within about 20 km will do.
    near_land = """(land, [x, y]) => [-5, 0, 5].some(a => [-5, 0, 5].some(b =>
        land.isPointInFill(new DOMPoint(x + a, y + b))))"""
    at_sea = [name for name, at in places.items() if not land.evaluate(near_land, project(*at))]
    assert at_sea == ["north sea", "baltic", "atlantic"]


@pytest.mark.both_editions
def test_no_view_scrolls_sideways_on_a_phone_or_has_a_small_target(learner):
    for query in ("view=rankings", "game=styrivolt", "view=compare", "view=compare&pick=1"):
        learner.open(f"/family?{query}&lang=fi")
        assert learner.overflow()[0] == 0, query
        boxes = learner.find("main :is(a, button, input):visible").evaluate_all(BOXES)
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44, query


def test_a_projector_shows_all_eleven_verdicts_as_the_clicker_steps_through_the_examples(
    new_learner,
):
    learner = new_learner(viewport=PROJECTOR).open("/family?view=compare&lang=fi")
    titles = set()
    while (title := learner.text(".p-kin-example")) not in titles:
        titles.add(title)
        assert learner.find(".p-kin-verdict").count() == 11
        assert learner.overflow() == [0, 0], title
        expect(learner.find(".p-kin-verdict").last).to_be_in_viewport(ratio=1)
        learner.page.keyboard.press("PageDown")
        expect(learner.find(".p-kin-example")).not_to_have_text(title)
        learner.wait()
    assert len(titles) > 5


def test_the_research_notes_unfold_by_keyboard(learner):
    notes = learner.open("/family?game=braus").find(".p-fold .p-kin-notes")
    expect(notes).to_be_hidden()
    learner.find(".p-fold-title").press("Enter")
    expect(notes).to_contain_text("Wikibooks")
    expect(notes).to_be_visible()


@pytest.mark.both_editions
def test_a_trick_is_picked_by_keyboard_and_survives_a_reload(learner):
    learner.open("/family?view=compare").tap("Pick cards")
    learner.page.get_by_role("button", name="king of diamonds").focus()
    for count in (1, 2):
        learner.page.keyboard.press("Enter")
        expect(learner.find(".p-used")).to_have_count(count)
        learner.wait()
        learner.page.keyboard.press("Tab")
    learner.tap("Show the winners")
    learner.reload()
    assert learner.cards(".p-trick") == ["KD", "QC"]
    assert learner.cards(".p-kin-is-alkort") == ["KD"]
    learner.page.go_back()
    expect(learner.find(".p-kin-example")).to_have_text("All three of Pore's trumps")


@pytest.mark.parametrize("language", ["en", "fi"])
def test_the_rankings_slide_shows_that_each_ranking_goes_on(new_learner, language):
    learner = new_learner(viewport=PROJECTOR)
    learner.open(f"/teach?view=family&slide=rankings&lang={language}")
    for _ in range(6):
        learner.page.keyboard.press("ArrowRight")
        learner.wait()
        assert {row[-1] for row in learner.find(".p-wall-rank").all_inner_texts()} == {"…"}
        spilt = (
            "wall => [wall.scrollWidth - wall.clientWidth, wall.scrollHeight - wall.clientHeight]"
        )
        assert learner.find(".p-wall-ranks").evaluate(spilt) == [0, 0]
    assert learner.text(".p-wall-foot") == words_in(language)("family.slides.left-out")
