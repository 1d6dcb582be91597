import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from pore.content.library import load_library

PROJECTOR = {"width": 1280, "height": 720}
SEVEN = "/teach?view=present&trick=7D-JC-KH-8S"


def press_quickly(teacher, *keys):
    """All in one moment, so that none of them can wait for the server's answer."""
    teacher.page.evaluate(
        """keys => keys.forEach(key => document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true })))""",
        keys,
    )
    teacher.wait()


def serious_faults(learner):
    found = Axe().run(learner.page, context=".pore").response["violations"]
    return [each["id"] for each in found if each["impact"] in ("serious", "critical")]


@pytest.fixture
def teacher(new_learner):
    return new_learner(viewport=PROJECTOR, reduced_motion="reduce")


@pytest.mark.both_editions
def test_quick_presses_are_neither_lost_nor_doubled_and_survive_a_refresh(teacher):
    teacher.open(SEVEN)
    press_quickly(teacher, "PageDown", "ArrowRight", "PageUp", "PageDown")
    assert teacher.cards(".p-trick") == ["7D", "JC", "KH"]
    teacher.page.keyboard.press("Space")  # with the Next button in focus
    teacher.wait()
    assert teacher.text(".p-projector-bar .p-primary") == "Reveal"
    press_quickly(teacher, *"11 19h")
    assert serious_faults(teacher) == []
    teacher.reload()
    teacher.tap("Reveal")
    assert "11 of 30 were right" in teacher.text()
    assert serious_faults(teacher) == []
    stored = teacher.page.evaluate("Object.keys(localStorage).filter(k => /^pore/.test(k))")
    assert set(stored) <= {"pore/room-token"}  # which is nobody's progress


@pytest.mark.both_editions
def test_the_cards_fill_a_projector_and_nothing_scrolls(teacher):
    teacher.open(SEVEN)
    press_quickly(teacher, *"   3 9 9 2 1  ")
    assert not teacher.find(".p-header").is_visible()
    for width, height in ((1280, 720), (1920, 1080)):
        teacher.page.set_viewport_size({"width": width, "height": height})
        assert teacher.find(".p-wins .p-card").bounding_box()["height"] > height * 0.3
        assert teacher.overflow() == [0, 0]
        assert teacher.find(".p-aside").evaluate("n => n.scrollHeight - n.clientHeight") == 0
    teacher.tap("Ranking")
    assert len(teacher.cards(".p-dialog")) == 36


def test_a_game_stays_on_the_felt(teacher):
    teacher.open("/teach?view=present&demo=157")
    for keys in ("  ", "s    "):  # single cards, and then sets of three
        press_quickly(teacher, *keys)
        felt, seats = (teacher.find(part).bounding_box() for part in (".p-felt", ".p-game-seats"))
        assert felt["width"] * 0.8 < seats["width"] < felt["width"]


@pytest.mark.both_editions
def test_a_trick_built_on_a_phone_is_in_the_address_and_downloads(learner, tmp_path):
    learner.open("/teach?view=lab")
    learner.tap("seven of hearts")
    learner.tap("king of clubs, would win")
    assert learner.page.url.endswith("trick=7H-KC&hands=4")
    field = learner.find(".p-entry input")
    field.fill("7H xyz")
    field.press("Enter")
    learner.wait()
    assert "xyz" in learner.text(".p-notice")
    assert (field.input_value(), learner.cards(".p-trick")) == ("7H xyz", ["7H", "KC"])
    learner.reload()
    assert learner.overflow() == [0, 0]
    assert serious_faults(learner) == []
    learner.tap("Add to my draft")
    learner.tap("My puzzles (1)")
    with learner.page.expect_download() as download:
        learner.tap("Download")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    assert [each.verdict.winner for each in load_library([tmp_path]).puzzles.values()] == [1]


@pytest.mark.both_editions
def test_a_pupil_keeps_the_result_over_a_refresh(learner):
    learner.open("/teach?view=task&set=7D-JC~AH-9D")
    for card in ("JC", "7D"):
        learner.tap_card(card)
    learner.tap("Continue")
    learner.tap_card("9D")
    learner.tap("See your result")
    learner.reload()
    assert learner.text(".p-task-score") == "1 / 2"
    assert learner.overflow() == [0, 0]
    assert serious_faults(learner) == []


FITS = "slide => slide.scrollHeight <= slide.clientHeight + 1"


def test_a_clicker_closes_a_dialog_and_shows_the_familys_slides(new_learner):
    teacher = new_learner(viewport={"width": 1280, "height": 720})
    teacher.open("/teach?view=plan&plan=45&part=11").page.keyboard.press("r")
    expect(teacher.find("dialog[open]")).to_have_count(1)
    teacher.page.keyboard.press("PageDown")
    expect(teacher.find("dialog[open]")).to_have_count(0)
    for title in ("The map", "The timeline", "Same cards", "Rankings side by side", "Two tricks"):
        teacher.wait()
        before = teacher.page.url
        for _ in range(15):
            if teacher.page.url == before:
                press_quickly(teacher, "PageDown")
                assert teacher.find("input, .p-segment").count() == 0
                assert teacher.find(".p-projector > :first-child").evaluate(FITS)
        expect(teacher.find("h1").first).to_contain_text(title)
    press_quickly(teacher, "PageDown", "s", "s")  # past the two tricks of Karnöffel
    teacher.page.keyboard.press("PageDown")
    expect(teacher.find("h1").first).to_contain_text("One last vote")


def test_the_folded_command_opens_and_a_plans_last_slide_stays(teacher):
    # Under any other name than loopback's own, the tap explains instead of opening a port.
    teacher.url = teacher.url.replace("127.0.0.1", "pore.localhost")
    teacher.open("/teach?view=share&theme=sevens").tap("Let phones in")
    command = teacher.find(".p-share-command")
    expect(command).to_be_hidden()
    teacher.find("dialog .p-fold-title").click()
    expect(command).to_be_visible(timeout=2000)
    press_quickly(teacher.go("./teach?view=plan&plan=history&part=8&stop=end"), "PageDown")
    assert "That is the whole lesson" in teacher.text(".p-projector")


def test_back_from_the_first_slide_shows_no_notes_but_paper_has_them_all(teacher):
    notes = teacher.find(".p-plan-notes:visible")
    teacher.open("/teach?view=plan&plan=10")
    expect(notes).to_have_count(0)
    teacher.tap("Show the notes")
    expect(notes).to_have_count(5)
    teacher.tap("Start the lesson")
    expect(teacher.find(".p-projector")).to_be_visible()
    teacher.page.go_back()
    expect(teacher.find(".p-plan-step")).to_have_count(5)
    assert notes.count() == 0
    teacher.page.emulate_media(media="print")
    expect(notes).to_have_count(5)


def test_a_typed_sheet_number_counts_without_its_own_button(teacher):
    teacher.open("/teach?view=print")
    teacher.find(".p-print-seed input").fill("seven")
    teacher.tap("Worksheet 1")
    expect(teacher.find(".p-notice.p-wrong")).to_be_visible()
    teacher.find(".p-print-seed input").fill("7")
    with teacher.page.expect_download() as download:
        teacher.tap("Worksheet 1")
    assert download.value.suggested_filename.endswith("-B7-6A.pdf")


def test_a_typed_name_goes_along_to_the_presenter(teacher):
    teacher.open("/teach?view=lab&trick=7H-JC")
    teacher.tap("Add to my draft")
    teacher.tap("My puzzles (1)")
    teacher.page.get_by_label("Title").fill("Class 7B")
    teacher.tap("Present")
    expect(teacher.find(".p-projector-head")).to_contain_text("Class 7B")


def test_the_keys_still_work_after_copying_a_link(teacher):
    teacher.open("/teach?view=lab&trick=7H-JC")
    teacher.tap("Copy link")
    teacher.page.keyboard.press("r")
    expect(teacher.find("dialog[open]")).to_contain_text("The ranking")


def test_after_typing_in_the_lab_the_clicker_returns_and_a_refusal_covers_nothing(teacher):
    teacher.open(SEVEN)
    for typed in ("7H KC", "7H xyz"):
        press_quickly(teacher, "Home", *"    ")
        teacher.tap("What if…?")
        field = teacher.find(".p-entry input")
        field.fill(typed)
        field.press("Enter")
        teacher.wait()
        if "xyz" in typed:
            notice, way = (
                teacher.find(part).bounding_box() for part in (".p-notice", ".p-lab-head")
            )
            assert notice["y"] + notice["height"] <= way["y"]
            assert teacher.overflow() == [0, 0]
        else:
            expect(teacher.find(".p-trick [data-card]")).to_have_count(2)
        teacher.page.keyboard.press("ArrowRight")
        expect(teacher.find(".p-aside")).to_contain_text("Answer: 7♦")


@pytest.mark.parametrize("key", ["ArrowDown", "Space", "PageDown", "ArrowRight"])
def test_each_clicker_key_gets_through_the_lab_a_dialog_and_the_timeline(teacher, key):
    def click(part):
        teacher.page.keyboard.press(key)
        expect(teacher.page).to_have_url(re.compile(f"part={part}"))
        teacher.wait()

    teacher.open("/teach?view=what-if&set=7H-JC-9C&plan=45&part=8").tap("What if…?")
    teacher.tap("king of clubs, would win")
    click(8)
    teacher.go("/teach?view=share&open=table&plan=45&part=10")
    press_quickly(teacher, "r")
    expect(teacher.find("dialog[open]")).to_have_count(1)
    for _ in range(200):  # ↓ first scrolls the dialog, which glides for an uneven time.
        if not teacher.find("dialog[open]").count():
            break
        teacher.page.keyboard.press(key)
        teacher.wait()
    expect(teacher.find("dialog[open]")).to_have_count(0)
    assert "part=10" in teacher.page.url
    click(11)
    click("11&stop=1")
    for _ in range(3):
        click("11&stop=1")
    click("11&stop=2")
    expect(teacher.find(".p-kin-timeline")).to_be_in_viewport(ratio=0.7)
