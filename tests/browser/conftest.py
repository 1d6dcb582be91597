import pytest
from playwright.sync_api import sync_playwright

from tests.browser.file_server import FileServer
from tests.browser.harness import PHONE, Learner, Server, launch_browser, origin_of
from tests.browser.seeded_worker import worker_seeder


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_browser(playwright)


@pytest.fixture(scope="session")
def server():
    """A test may stop and start it, as long as it leaves it running."""
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def file_server(built):
    with FileServer(built) as running:
        yield running


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_editions"):
        metafunc.parametrize("edition", ["server", "static"])


@pytest.fixture
def edition():
    return "server"


@pytest.fixture
def site(edition, request):
    if edition == "static":
        return request.getfixturevalue("file_server")
    server = request.getfixturevalue("server")
    server.seed()
    return server


@pytest.fixture
def new_learner(browser, site, request):
    """Makes learners, each in a browser of their own or in a new tab of `beside`'s."""
    learners, seed_worker = [], worker_seeder(request.node.nodeid)

    def make(beside=None, url=site.url, stored=None, **options):
        items = [{"name": f"pore/{key}", "value": text} for key, text in (stored or {}).items()]
        origins = [{"origin": origin_of(url), "localStorage": items}] if items else []
        state = {"cookies": [], "origins": origins}
        options = {"viewport": PHONE, "locale": "en-GB", "storage_state": state, **options}
        learners.append(Learner(beside.context if beside else browser.new_context(**options), url))
        learners[-1].page.on("worker", seed_worker)
        return learners[-1]

    yield make
    for learner in learners:
        learner.context.close()
    site.check_log()
    for learner in learners:
        assert learner.errors == []
        own = (learner.url, f"blob:{origin_of(learner.url)}", "data:")
        assert [url for url in learner.requests if not url.startswith(own)] == []


@pytest.fixture
def learner(new_learner):
    return new_learner()
