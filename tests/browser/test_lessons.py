import pytest
from playwright.sync_api import expect

from pore.content.library import shipped_library
from pore.storage.store import encode
from pore.training.progress.course import LESSON, LessonProgress, parts
from tests.browser.harness import LAPTOP


def take(learner, lesson, go_on="Continue"):
    for step in lesson.steps:
        done = ()
        while solutions := step.solutions(done):
            assert learner.overflow() == [0, 0], step.id
            learner.answer(solutions[0])
            done += solutions[:1]
        assert learner.overflow() == [0, 0], step.id
        learner.tap(go_on)


@pytest.mark.both_editions
def test_a_newcomer_taps_through_the_opening_path_to_a_first_game(new_learner):
    learner = new_learner(locale="fi-FI", has_touch=True).open("/")
    learner.tap("Pelaa jako")
    take(learner, shipped_library().first_deal, "Jatka")
    learner.tap("Opettele loput")
    credited = {"led-seven", "feller", "last-tricks"}
    for lesson in parts(shipped_library().lessons)[0][1:]:
        steps = tuple(step for step in lesson.steps if step.id not in credited)
        take(learner, lesson.model_copy(update={"steps": steps}), "Jatka")
        assert learner.text("h1") == "Oppitunti suoritettu!"
        learner.tap(learner.find(".p-primary"))
    assert len(learner.cards(".p-hand")) == 3


def in_trumps(new_learner, *passed, **options):
    stored = {LESSON + "trumps": encode(LessonProgress(passed=("trump-the-ace", *passed)))}
    return new_learner(stored=stored, **options).open("/learn?lesson=trumps")


def test_a_lesson_can_be_done_with_the_keyboard(new_learner):
    learner = in_trumps(new_learner, viewport=LAPTOP)
    learner.find(".p-cloth button").first.focus()
    for key in ("ArrowRight", "Enter"):
        learner.page.keyboard.press(key)
    expect(learner.find(".p-announcer")).to_contain_text("Right!")
    expect(learner.find(":focus")).to_have_text("Continue")
    learner.page.keyboard.press("Space")
    expect(learner.find(".p-bin:focus")).to_have_count(1)


def test_a_double_click_sorts_one_card(new_learner):
    learner = in_trumps(new_learner, "meet-them")
    learner.find(".p-bin").first.dblclick(delay=90)
    learner.wait()
    assert len(learner.cards(".p-bins")) == 1
    assert learner.find(".p-missed").count() == 0


def test_a_reload_and_a_server_restart_lose_nothing(new_learner, server):
    learner = in_trumps(new_learner, "meet-them")
    learner.answer("trump")
    learner.reload()
    assert learner.cards(".p-bins") == ["8S"]
    server.stop()
    learner.find(".p-bin").last.click()
    server.start()
    expect(learner.find(".p-bins [data-card]")).to_have_count(2, timeout=60_000)
    learner.answer("trump")
    assert learner.cards(".p-bins") == ["8S", "JC", "KD"]


def test_a_short_screen_keeps_the_hand_large_enough_to_tap(new_learner):
    learner = new_learner(viewport={"width": 740, "height": 360})
    learner.open("/learn?lesson=answering-sets")
    assert learner.find(".p-hand button").first.bounding_box()["width"] >= 44
    assert learner.overflow()[0] == 0


def test_a_tap_hurries_a_finished_trick_of_the_first_deal(learner):
    page = learner.open("/").page
    learner.tap("Play a deal")
    page.evaluate(  # The time for reading never runs out, so only a tap can move on.
        "() => { const set = setTimeout; setTimeout = (run, ms) => set(run, ms > 2000 ? 1e6 : ms) }"
    )
    learner.find('.p-hand button[data-card^="6"]').click()
    expect(page.get_by_role("button", name="Next trick")).to_be_visible()
    page.wait_for_timeout(320)  # Sooner than this, a tap may be taken for an accident.
    learner.tap(learner.find(".p-table"))
    expect(learner.find(".p-hand button").first).to_be_enabled()
