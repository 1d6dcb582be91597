"""What a screen reader is told in an exercise and a deal, and that the table waits for it."""

from playwright.sync_api import expect

from pore.play.table_options import OPTIONS_KEY, TableOptions
from pore.storage.store import encode
from tests.browser.test_table import match_of, sit  # noqa: F401
from tests.browser.test_table_life import at

PLAIN_TRICK = at(hands=("9C QC 8D", "5H 5C 5D"), seats=None)
RUN_OUT_THE_CLOCK = "document.querySelector('.p-countdown').dataset.end = 0"


def heard(learner):
    return learner.find(".p-announcer p").all_text_contents()


def press(learner, name):
    learner.page.get_by_role("button", name=name).first.press("Enter")
    learner.wait()


def test_a_wrong_answer_is_told_in_words_each_time(learner):
    learner.open("/puzzles?trick=9H-JC")
    for _ in range(2):
        press(learner, "nine of hearts")
    _, first, second = heard(learner)
    assert first == second
    assert "jack of clubs beats nine of hearts" in first
    assert 'img "nine of hearts"' in learner.find(".p-feedback").aria_snapshot()


def test_a_lesson_tells_its_task_and_hand_and_then_only_what_is_new(learner):
    learner.open("/learn?lesson=play-a-deal")
    title = learner.text("h1")
    assert heard(learner)[0].startswith(title)
    assert "Your hand:" in heard(learner)[0]
    press(learner, "six of")
    answer = " ".join(heard(learner)[1:])
    assert "six of" in answer
    assert [each for each in (title, *"♣♠♥♦") if each in answer] == [], answer


def test_a_card_is_not_called_a_seven_twice(learner):
    learner.open("/puzzles?trick=7H-JC&lang=fi")
    press(learner, "herttaseiska")
    assert "seiska, seiska" not in learner.find(".pore").aria_snapshot()


def test_a_trick_is_told_once_in_order_and_then_the_new_hand(sit):  # noqa: F811
    learner = sit(PLAIN_TRICK)
    assert "Your hand: nine of clubs" in heard(learner)[0]
    press(learner, "nine of clubs")
    told = " ".join(heard(learner)[1:])
    parts = ["You: nine of clubs", "Nappi: five of", "You won the trick.", "You: 1 trick"]
    assert [told.count(part) for part in parts] == [1] * 4
    assert sorted(parts, key=told.index) == parts
    assert not any(each in told for each in ("is playing", "Your hand", "Nappi: 0 tricks"))
    expect(learner.find(".p-main")).to_have_accessible_name(learner.page.title())
    press(learner, "Next trick")
    assert "Your hand:" in heard(learner)[-1]
    assert learner.find(".p-side").first.aria_snapshot().count("12 counters") == 1


def test_selecting_a_card_tells_what_can_be_done_with_it(sit):  # noqa: F811
    learner = sit(at(hands=("8S QC 5S", "5H 5C 5D"), seats=None))
    press(learner, "eight of spades")
    assert heard(learner)[-1] in ("Play. Bark!", "Bark! Play.")


def test_a_trick_waits_for_a_keyboard_and_moves_on_for_a_finger(sit):  # noqa: F811
    learner = sit(PLAIN_TRICK, TableOptions(pace="fast"), has_touch=True)
    press(learner, "nine of clubs")
    learner.page.evaluate(RUN_OUT_THE_CLOCK)
    learner.page.wait_for_timeout(600)
    assert match_of(learner).paused
    learner.find(".p-feedback").tap()
    expect(learner.find(".p-last-trick")).to_be_visible()


def test_a_tap_on_the_table_clears_the_trick_away(sit):  # noqa: F811
    learner = sit(PLAIN_TRICK, TableOptions(pace="fast", moves_on=False))
    learner.tap_card("9C")
    learner.tap(learner.find(".p-far .p-place"))
    assert not match_of(learner).paused


def test_a_friends_table_waits_for_a_keyboard_and_moves_on_for_a_finger(new_learner):
    stored = {OPTIONS_KEY: encode(TableOptions(pace="fast"))}
    host = new_learner(stored=stored, has_touch=True).open("/table")
    host.tap("Invite friends")
    press(host, "Deal the cards")
    hand, confirm = host.find(".p-hand.p-active button"), host.find(".p-confirm button").last
    hand.first.press("Enter")
    host.wait()
    for place in (1, 2):  # A bot may have led a set.
        if confirm.count() and confirm.is_disabled():
            hand.nth(place).press("Enter")
    if confirm.count():
        confirm.press("Enter")
    expect(host.find(".p-onward")).to_be_visible()
    ended = host.find(".p-onward").get_attribute("data-action")
    host.page.wait_for_timeout(1800)  # At this pace a trick is shown for 1.2 seconds.
    host.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # It asks again.
    host.page.wait_for_timeout(400)
    onward = host.find(f"button[data-action='{ended}']")
    expect(onward).to_be_visible()
    host.find(".p-feedback").tap()
    expect(onward).to_have_count(0)
