"""What a browser fetches, what it keeps, and what shows meanwhile."""

import pytest
from playwright.sync_api import expect

from pore.language.words import words_in
from pore.web.files import folder
from tests.browser.metered_line import SOCKETS, MeteredLine


def test_a_first_visit_is_small_and_a_second_fetches_no_file(new_learner, server):
    with MeteredLine(server) as line:
        learner = new_learner(url=line.url).open("/")
        learner.page.wait_for_load_state("networkidle")
        assert 500_000 < line.bytes.total() < 800_000
        assert 1000 < line.socket_bytes < 40_000
        fonts = learner.page.evaluate(
            "[...document.fonts].filter(f => f.status == 'loaded').length"
        )
        assert fonts == sum(path.endswith(".woff2") for path in line.bytes) == 2
        line.bytes.clear()
        new_learner(beside=learner, url=line.url).open("/")
        assert [path for path in line.bytes if path.startswith("/files/")] == []


@pytest.mark.parametrize(
    ("locale", "path", "language", "words"),
    [
        ("en-GB", "/", "en", "a six beats a king"),
        ("fi-FI", "/rules", "fi", "Säännöt · Pore"),
        ("en-GB", '/learn?lang=fi&x="><b>&amp;', "fi", "Opettele · Pore"),
    ],
)
def test_the_page_names_itself_before_any_script_runs(new_learner, locale, path, language, words):
    learner = new_learner(locale=locale, java_script_enabled=False)
    page = learner.page
    page.goto(learner.url + path)

    def meta(name):
        return page.get_attribute(f'meta:is([name="{name}"], [property="{name}"])', "content")

    assert page.get_attribute("html", "lang") == language
    assert words in page.title() == meta("og:title")
    assert meta("description") == meta("og:description") != ""
    assert meta("og:url") == page.url
    assert page.request.get(meta("og:image")).headers["content-type"] == "image/png"
    expect(page.get_by_text(words_in(language)("home.lead"))).to_be_in_viewport()


@pytest.mark.parametrize("path", SOCKETS)
def test_a_page_that_cannot_connect_says_so_in_time(learner, path):
    learner.page.route_web_socket(f"**{path}*", lambda socket: socket.close())
    learner.page.goto(learner.url)
    advice = learner.page.get_by_text("Check the connection")
    assert advice.evaluate("node => node.getAnimations()[0].effect.getTiming().delay") == 20_000
    advice.evaluate("node => node.getAnimations()[0].finish()")
    expect(advice).to_be_visible()


def test_only_our_own_files_of_this_version_are_served(learner):
    def status(path):
        return learner.page.request.get(f"{learner.url}/{path}").status

    assert status(f"{folder()}/modules/main.js") == 200
    assert status("files/000000000000/modules/main.js") == status(f"{folder()}/files.py") == 404


def test_a_client_without_gzip_gets_plain_files(learner):
    address = f"{learner.url}/{folder()}/styles.css"
    response = learner.page.request.get(address, headers={"Accept-Encoding": "identity"})
    assert "content-encoding" not in response.headers
    assert ".p-card" in response.text()


@pytest.mark.both_editions
@pytest.mark.parametrize(
    "lacking", ["CSS.supports = () => false", "delete HTMLScriptElement.supports"]
)
def test_a_browser_that_is_too_old_is_told_why(learner, lacking):
    advice = learner.page.get_by_text("too old for Pore")
    learner.open("/rules")
    expect(advice).to_be_hidden()
    learner.page.add_init_script(lacking)
    learner.page.reload()
    expect(advice).to_be_visible()
    expect(learner.page.get_by_text("liian vanha")).to_be_visible()
