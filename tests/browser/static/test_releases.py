"""A new release arrives by itself, whole or not at all, and never in the middle of anything."""

from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.static.test_offline import settled

ONLY_IN_THE_NEW = "Have a code?"  # The school's build names a server, and so offers this on Home.
STATE = """async () => {
  const found = await navigator.serviceWorker.getRegistration();
  return found.waiting ? "waiting" : found.installing ? "installing" : "none";
}"""


def look_for_a_release(learner):
    learner.page.evaluate("dispatchEvent(new Event('online'))")


def wait_until(learner, is_so, seconds=20):
    for _ in range(10 * seconds):
        if is_so():
            return
        learner.page.wait_for_timeout(100)
    raise AssertionError(f"It did not happen in {seconds} seconds.")


def wait_for_the_release(learner):
    look_for_a_release(learner)
    wait_until(learner, lambda: learner.page.evaluate(STATE) == "waiting")


def wait_for_the_change(learner):
    """Waits until the learner's Home is the new release's.

    A request that meets the old service worker as it stops wakes it again, and the new one then
    waits until it has been idle for 30 seconds. Chromium never stops a worker that a test is
    attached to, so this does it. That alone lets no release in while a tab is open.
    """
    devtools = learner.context.new_cdp_session(learner.page)
    devtools.send("ServiceWorker.enable")
    waits = 0

    def has_changed():
        nonlocal waits
        with suppress(Error):  # The page may be reloading.
            waits = waits + 1 if learner.page.evaluate(STATE) == "waiting" else 0
        if waits and waits % 30 == 0:
            devtools.send("ServiceWorker.stopAllWorkers")
        return learner.page.get_by_text(ONLY_IN_THE_NEW).is_visible()

    wait_until(learner, has_changed, seconds=50)


def release_of(learner):
    return learner.page.evaluate("JSON.parse(document.getElementById('edition').text).release")


def test_it_waits_for_a_game_in_any_tab_and_then_the_game_goes_on(
    new_learner, site, built_for_a_school
):
    player = settled(new_learner())
    player.go("./table").tap("Deal the cards")
    player.move()
    other, old = new_learner(beside=player).open("/"), release_of(player)
    site.folder, site.sent = built_for_a_school, []
    wait_for_the_release(player)
    assert [path for path in site.sent if "runtime-" in path or "rest-" in path] == []
    other.tap("Learn")
    other.tap("Pore")
    other.page.wait_for_timeout(500)
    player.reload()
    player.move()
    hand = player.cards(".p-hand")
    assert release_of(player) == release_of(other) == old

    player.page.get_by_role("link", name="Pore", exact=True).click()
    for tab in (player, other):
        wait_for_the_change(tab)
    site.stop()
    other.page.close()
    assert settled(player).go("./table").cards(".p-hand") == hand
    kept = player.page.evaluate(
        "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())"
        ".then((requests) => requests.map((request) => request.url))"
    )
    assert not any(old in url for url in kept)


def test_half_a_release_is_never_used_and_its_download_goes_on(learner, site, built_for_a_school):
    old, refused = release_of(settled(learner)), []

    def refuse_one_part(path):
        if "/pore-2" in path:
            refused.append(path)
            return 503
        return None

    site.folder, site.sent, site.interfere = built_for_a_school, [], refuse_one_part
    look_for_a_release(learner)
    wait_until(learner, lambda: len(refused) >= 2 and learner.page.evaluate(STATE) == "none")
    site.stop()
    assert release_of(settled(learner)) == old

    arrived, site.sent, site.interfere = site.sent, [], lambda path: None
    site.start()
    look_for_a_release(learner)
    # If that look joins one that is already failing, the page tries again after 15 seconds.
    wait_for_the_change(learner)
    first_part = [path for path in arrived + site.sent if "/pore-1" in path]
    assert len(first_part) == 1


def test_a_first_visit_that_a_release_overtakes_starts_again_with_it(
    learner, site, built_for_a_school
):
    site.interfere = lambda path: 503 if "/pore-2" in path else None
    learner.page.goto(f"{learner.url}/")
    expect(learner.find(".p-loading")).to_contain_text("Waiting for the network")
    site.folder, site.interfere = built_for_a_school, lambda path: None
    learner.wait()
    assert ONLY_IN_THE_NEW in learner.text(".p-main")


def test_a_schools_build_has_its_lessons_and_leads_to_its_rooms(learner, site, built_for_a_school):
    site.folder = built_for_a_school
    assert learner.open("/learn?lesson=my-lesson").text("h1") == "My lesson"
    link = learner.go("./join?code=123456789").page.get_by_role("link", name="Go there")
    assert (
        link.get_attribute("href") == "https://rooms.example.org/pore/join?code=123456789&lang=en"
    )
