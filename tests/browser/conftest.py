import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import PHONE, Learner, Server, launch_browser


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_browser(playwright)


@pytest.fixture(scope="session")
def server():
    """A test may stop and start it, as long as it leaves it running."""
    with Server() as running:
        yield running


@pytest.fixture
def new_learner(browser, server):
    """Makes learners, each in a browser of their own or in a new tab of `beside`'s."""
    learners = []

    def make(beside=None, url=server.url, stored=None, **options):
        items = [{"name": f"pore/{key}", "value": text} for key, text in (stored or {}).items()]
        state = {"cookies": [], "origins": [{"origin": url, "localStorage": items}] * bool(items)}
        options = {"viewport": PHONE, "locale": "en-GB", "storage_state": state, **options}
        learners.append(Learner(beside.context if beside else browser.new_context(**options), url))
        return learners[-1]

    yield make
    for learner in learners:
        learner.context.close()
    server.check_log()
    for learner in learners:
        assert learner.errors == []
        own = (learner.url, f"blob:{learner.url}", "data:")
        assert [url for url in learner.requests if not url.startswith(own)] == []


@pytest.fixture
def learner(new_learner):
    return new_learner()
