import pytest
from playwright.sync_api import expect

from pore.engine.cards import ALL_CARDS
from pore.screens.pages import PAGES
from tests.browser.harness import LAPTOP, PHONE


@pytest.mark.parametrize("viewport", [PHONE, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.both_editions
def test_every_page_fits_the_width_and_has_the_ranking_one_tap_away(new_learner, viewport):
    learner = new_learner(viewport=viewport).open("/")
    for page in PAGES:
        learner.go(f"./{page}?lang=fi")
        assert learner.overflow()[0] == 0, page
        learner.tap("Arvojärjestys")
        assert len(learner.cards("dialog[open]")) == 36
        learner.page.keyboard.press("Escape")
        expect(learner.find("dialog")).to_be_empty()


@pytest.mark.both_editions
def test_back_goes_one_page_back(learner):
    learner.open("/")
    learner.tap("Learn")
    learner.tap("Play a deal")
    learner.page.go_back()
    expect(learner.find("h1")).to_have_text("Learn Pore")
    learner.page.go_back()
    expect(learner.find("h1")).to_contain_text("The card game")


@pytest.mark.both_editions
def test_the_address_beats_the_learners_choice_which_beats_the_browser(new_learner):
    learner = new_learner(locale="fi-FI").open("/rules")
    assert learner.text("h1") == "Poreen säännöt"
    learner.tap("English")
    assert learner.open("/rules").text("h1") == "The rules of Pore"
    learner.open("/rules?lang=fi").tap("Opettele")
    assert learner.text("h1") == "Opettele pelaamaan Poretta"
    learner.tap("English")
    learner.reload()
    assert learner.text("h1") == "Learn Pore"


def test_number_indices_and_badges_can_be_switched(learner):
    learner.open("/learn?lesson=trumps")
    assert learner.find(".p-badge").count() == 4
    for name in ("Settings", "1 13 12 11", "Pictures only", "Close"):
        learner.tap(name)
    assert learner.find(".p-badge").count() == 0
    assert learner.find('.p-hand use[href="#numbers-KS"]').count() == 1
    assert learner.find("#numbers-KH").text_content() == "13"


def test_all_52_cards_have_faces_and_nothing_they_refer_to_is_missing(learner):
    learner.open("/")
    ids = set(learner.find(".p-sprite [id]").evaluate_all("all => all.map(node => node.id)"))
    used = learner.find(".p-sprite use").evaluate_all("all => all.map(n => n.href.baseVal)")
    assert {f"{part}-{card}" for card in ALL_CARDS for part in ("face", "letters", "numbers")} < ids
    assert {href.removeprefix("#") for href in used} < ids


def test_german_faces_are_fetched_only_when_one_is_shown(learner):
    learner.open("/")
    assert not [url for url in learner.requests if "german" in url]
    learner.go("./puzzles?kind=relative&relative=karnoffel&chosen=D&trick=7D-JD")
    learner.page.wait_for_function(
        "() => document.querySelector('use[href$=german-JD]').getBBox().height > 100"
    )
    assert learner.find(".p-ribbon").all_text_contents() == ["Devil", "Karnöffel"]
