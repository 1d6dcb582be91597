import sys

import pytest

from tests.browser.harness import Server


def test_an_exception_in_the_servers_log_fails_the_test(new_learner, tmp_path):
    app = tmp_path / "broken.py"
    app.write_text("raise KeyError('lost')")
    command = [sys.executable, "-m", "streamlit", "run", app, "--server.headless=true"]
    with pytest.raises(AssertionError, match="KeyError"), Server([*command, "--server.port"]) as it:
        page = new_learner(url=it.url).page
        page.goto(it.url)
        page.wait_for_selector('[data-testid="stException"]')
