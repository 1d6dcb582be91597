from threading import Event

import pytest

from tests.browser.file_server import FileServer


@pytest.fixture
def site(built):
    """Each test here has a file server of its own, which it may stop or interfere with."""
    with FileServer(built) as running:
        yield running


@pytest.fixture
def hold_back(site):
    """Holds back the files whose paths hold a text, until the returned function is called."""
    released = Event()

    def hold(text):
        site.interfere = lambda path: None if text not in path or released.wait(60) else 503
        return released.set

    yield hold
    released.set()
