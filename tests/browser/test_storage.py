"""Guests, and a storage that is full."""

from playwright.sync_api import expect

from pore.storage.store import Store
from tests.browser.test_own_files import FILE, upload
from tests.browser.test_progress import SAMPLE, stored

FILL = """() => {
  for (let size = 1 << 23, n = 0; size; n++) {
    try { localStorage.setItem(`filler${n}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
LONGER = FILE.replace("mine", "a-much-longer-name-than-before").replace("<img", "Second <img")


def test_a_guest_is_one_in_a_new_tab_and_once_gone_is_not_brought_back_by_back(new_learner):
    guest = new_learner(stored=SAMPLE).open("/learn?lang=en")
    for name in ("Settings", "Guest mode"):
        guest.tap(name)
    links = guest.find('a[href^="./"]').evaluate_all("all => all.map(link => link.href)")
    assert [link for link in [guest.page.url, *links] if "guest=1" not in link] == []
    href = guest.find('.p-tabs a[href^="./puzzles"]').get_attribute("href")
    second = new_learner(beside=guest).open(href[1:])
    for name in ("Guest", "Leave and erase"):
        second.tap(name)
    assert (second.text("h1"), stored(second)) == ("Welcome back", Store(SAMPLE).entries)
    second.page.go_back()
    expect(second.page).to_have_title("Puzzles · Pore")
    assert ("guest" in second.page.url, second.find(".p-guest").count()) == (False, 0)
    assert second.open("/rules?guest=1").find(".p-guest").is_visible()


def test_back_to_an_earlier_page_load_of_a_guest_who_has_left_shows_the_owner(new_learner):
    learner = new_learner(stored=SAMPLE).open("/?guest=1").open("/rules?guest=1")
    for name in ("Guest", "Leave and erase"):
        learner.tap(name)
    learner.page.evaluate("history.go(-2)")
    learner.page.wait_for_function(
        "performance.getEntriesByType('navigation')[0].type != 'navigate'"
    )
    expect(learner.find("h1")).to_have_text("Welcome back")
    assert "guest" not in learner.page.url


def test_a_guests_page_that_wakes_from_the_cache_after_they_left_is_the_owners(new_learner):
    learner = new_learner(stored=SAMPLE).open("/?guest=1")
    # Playwright turns the back-forward cache off, so its events are played by hand.
    with learner.page.expect_navigation():
        learner.page.evaluate("""async () => {
          const { files } = document.documentElement.dataset;
          const { writeAll } = await import(`./${files}/modules/storage.js`);
          dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
          writeAll([["tab/guest", null]]);
          setTimeout(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
        }""")
    expect(learner.find("h1")).to_have_text("Welcome back")


def test_a_link_that_a_guest_shares_is_not_a_guests(learner):
    learner.open("/puzzles?trick=9C-KH!&guest=1")
    learner.tap(learner.find("""[data-action^='["open","share"']"""))
    assert learner.find(".p-share input").input_value().endswith("trick=9C-KH%21")


def test_with_storage_full_an_upload_says_so_and_remove_removes(learner):
    learner.open("/teach?view=own")
    upload(learner, FILE)
    expect(learner.find(".p-own-report")).to_contain_text("ready to use")
    learner.page.evaluate(FILL)
    upload(learner, LONGER)
    expect(learner.find(".p-own")).to_contain_text("mine-2.yaml was not saved")
    assert learner.find(".p-own-report").count() == 0
    learner.reload()
    assert (learner.find(".p-own-report").count(), "Second" in learner.text(".p-own")) == (0, False)
    upload(learner, LONGER)
    expect(learner.find(".p-own")).to_contain_text("mine-2.yaml was not saved")
    for _ in range(2):
        learner.find(".p-own-file").last.get_by_role("button", name="Remove").press("Enter")
        learner.wait()
    learner.reload()
    assert learner.find(".p-own-file").count() == 0
    assert [key for key in stored(learner) if key.startswith("shelf")] == []


def test_a_damaged_record_stays_while_there_is_no_room_to_set_it_aside(new_learner):
    learner = new_learner().open("/rules")
    learner.page.evaluate("localStorage['pore/lesson/pack'] = '{oops'")
    learner.page.evaluate(FILL)
    learner.go("./learn?lesson=pack").answer("6D")
    assert stored(learner) == {"lesson/pack": "{oops"}


def test_lasting_storage_is_asked_for_once_there_is_something_to_lose(learner):
    learner.page.add_init_script("window.asked = 0; navigator.storage.persist = () => asked++")
    learner.open("/learn?lesson=pack").answer("6D")
    assert learner.page.evaluate("asked") == 0
    upload(learner.go("./teach?view=own"), FILE)
    expect(learner.find(".p-own-report")).to_contain_text("ready to use")
    assert learner.page.evaluate("asked") == 1
