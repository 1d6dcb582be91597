"""After one visit the static edition needs no network, and can be installed."""

import json
import re
from io import BytesIO
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from pore.family.variants import VARIANTS
from pore.screens.pages import PAGES
from tests.browser.file_server import FileServer
from tests.browser.harness import PHONE, ROOT, Learner, chromium_options
from tests.browser.test_progress import SAMPLE

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile Safari/604.1"


def settled(learner):
    learner.open("/")
    expect(learner.page.get_by_text("Works without a network")).to_be_visible()
    return learner


def downloaded(learner, target):
    with learner.page.expect_download() as download:
        learner.tap(target)
    return download.value.path()


def upload(learner, path):
    with learner.page.expect_file_chooser() as chooser:
        learner.tap("Import a file")
    chooser.value.set_files(path)
    expect(learner.find(".p-notice")).to_contain_text("added to what was here")


def test_every_game_the_check_up_and_a_qr_code_work_in_a_new_tab_offline(new_learner, site):
    first = settled(new_learner())
    site.stop()
    learner = new_learner(beside=first).open("/puzzles?mode=checkup")
    assert learner.find(".p-notice").count() == 0
    for game in VARIANTS:
        learner.go(f"./teach?view=present&demo=3&relative={game}")
        assert (game, learner.find(".p-notice").count()) == (game, 0)
        assert learner.find(".p-card").count() > 0
    learner.go("./teach?view=share&lesson=sevens")
    assert learner.find(".p-share input").input_value().startswith(f"{site.url}/teach?view=task")
    assert learner.find("svg.p-qr").count() == 1
    learner.go("./table")
    for name in ("Master", "Deal the cards"):
        learner.tap(name)
    learner.move()
    hand = learner.cards(".p-hand")
    learner.reload()
    assert learner.cards(".p-hand") == hand != []


def test_every_address_in_the_manual_is_drawn_offline(learner, site):
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    addresses = sorted(set(re.findall(rf"`/((?:{'|'.join(PAGES[1:])})(?:[?#][^`… ]*)?)`", manual)))
    assert {address.partition("?")[0] for address in addresses} >= set(PAGES[1:])
    settled(learner)
    site.stop()
    for address in addresses:
        learner.go(f"./{address}")
        assert learner.find(".p-notice.p-wrong").count() == 0, address
        assert learner.text(".p-main").strip(), address


def test_every_handout_is_made_offline(learner, site):
    settled(learner)
    site.stop()
    learner.open("/teach?view=print")
    buttons = learner.find(".p-main button[data-action^='[\"print\"']").all()
    assert len(buttons) >= 3
    pages = [PdfReader(downloaded(learner, button)).pages[0] for button in buttons]
    learner.go("./family?game=karnoffel")
    pages.append(PdfReader(downloaded(learner, "Crib sheet (PDF)")).pages[0])
    assert all(len(page.extract_text()) > 100 for page in pages)


def test_it_opens_offline_after_the_browser_has_restarted(browser, site, tmp_path):
    def start():
        options = {**chromium_options(browser.browser_type), "viewport": PHONE, "locale": "en-GB"}
        context = browser.browser_type.launch_persistent_context(tmp_path, **options)
        return Learner(context, site.url)

    before = settled(start()).go("./learn?lesson=trumps")
    before.tap(before.find(".p-cloth button").first)
    verdict = before.text()
    before.context.close()
    site.stop()
    after = start().open("/learn?lesson=trumps")
    assert (after.text(), after.errors) == (verdict, [])
    after.context.close()


def test_the_offline_line_is_not_shown_while_a_file_is_missing(learner, site):
    site.interfere = lambda path: 503 if path.endswith("german.svg") else None
    learner.open("/")
    learner.page.wait_for_timeout(3000)
    line = learner.page.get_by_text("Works without a network")
    assert any("rest-" in path for path in site.sent)
    expect(line).to_have_count(0)
    site.interfere = lambda path: None
    learner.page.evaluate("dispatchEvent(new Event('online'))")
    expect(line).to_be_visible()


def test_a_worker_that_dies_is_replaced_and_the_tap_is_not_lost(learner):
    learner.open("/table").tap("Deal the cards")
    hand = learner.cards(".p-hand")
    (worker,) = (each for each in learner.page.workers if each.url.endswith("/worker.js"))
    worker.evaluate("setTimeout(() => close())")
    learner.move()
    assert len(set(hand) - set(learner.cards(".p-hand"))) >= 1
    assert worker not in learner.page.workers


def test_two_sites_on_one_server_keep_their_own_files(new_learner, built, built_for_a_school):
    with FileServer(built, "") as site:
        inner, outer_find = FileServer(built_for_a_school, "/b"), site.find
        site.find = lambda path: inner.find(path) or outer_find(path)
        first = settled(new_learner(url=site.url))
        second = settled(new_learner(beside=first, url=f"{site.url}/b"))
        site.stop()
        assert "My lesson" in second.open("/learn").text(".p-main")
        assert "My lesson" not in first.open("/learn").text(".p-main")


def test_a_file_from_either_edition_opens_in_the_other(new_learner, server):
    first = new_learner(url=server.url, stored=SAMPLE).open("/progress")
    second = new_learner().open("/progress")
    upload(second, downloaded(first, "Export to a file"))
    third = new_learner(url=server.url).open("/progress")
    upload(third, downloaded(second, "Export to a file"))
    assert len({each.text(".p-progress-top") for each in (first, second, third)}) == 1


def test_an_iphone_is_led_to_install_the_app_and_carry_its_progress_over(new_learner):
    safari = new_learner(user_agent=IPHONE, stored=SAMPLE).open("/")
    safari.tap("Add to Home Screen")
    assert "seven days" in safari.text("dialog")
    saved = downloaded(safari, "Save my progress")
    app = new_learner(user_agent=IPHONE)
    app.page.add_init_script("navigator.standalone = true")
    app.open("/").tap("Bring your progress from Safari")
    upload(app, saved)
    assert "Welcome back" in app.go("./").text(".p-main")
    assert app.find(".p-device :is(a, button)").count() == 0


def test_the_browsers_offer_to_install_is_a_button_on_the_home_page(learner):
    settled(learner).page.evaluate(
        """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
          prompt: async () => { window.wasPrompted = true; },
        }))"""
    )
    learner.tap("Install the app")
    expect(learner.page.get_by_text("Install the app")).to_have_count(0)
    assert learner.page.evaluate("window.wasPrompted")


@pytest.mark.parametrize("purpose", ["any", "maskable"])
def test_the_manifest_starts_at_home_and_its_icons_are_as_large_as_it_says(learner, purpose):
    learner.page.goto(f"{learner.url}/rules")
    address = learner.find('link[rel="manifest"]').evaluate("link => link.href")
    manifest = json.loads(learner.page.request.get(address).text())
    homes = {urljoin(address, manifest[key]) for key in ("start_url", "scope")}
    assert homes == {f"{learner.url}/"}
    icons = [icon for icon in manifest["icons"] if icon.get("purpose", "any") == purpose]
    assert "512x512" in [icon["sizes"] for icon in icons]
    for icon in icons:
        picture = Image.open(
            BytesIO(learner.page.request.get(urljoin(address, icon["src"])).body())
        )
        assert "{}x{}".format(*picture.size) == icon["sizes"]
