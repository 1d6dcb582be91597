import sys

import pytest

from tests.browser.harness import Server


def test_an_exception_in_the_servers_log_fails_the_test(new_learner, tmp_path):
    app = tmp_path / "broken.py"
    app.write_text("raise KeyError('lost')")
    command = [sys.executable, "-m", "streamlit", "run", app, "--server.headless=true"]
    with Server([*command, "--server.port"]) as server:
        page = new_learner(url=server.url).page
        page.goto(server.url)
        page.wait_for_selector('[data-testid="stException"]')
        with pytest.raises(AssertionError, match="KeyError"):
            server.check_log()
