import sys

import pytest

from tests.browser.harness import Learner, Server
from tests.browser.seeded_worker import worker_seeder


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


def test_a_test_gets_the_same_cards_each_time_but_other_codes(new_learner, server, monkeypatch):
    def visit(test):
        monkeypatch.setenv("PYTEST_CURRENT_TEST", f"{test} (call)")
        server.seed()
        learner = new_learner(reduced_motion="reduce").open("/table")
        learner.tap("Invite friends")
        link = learner.find(".p-share input").input_value()
        learner.tap("Deal the cards")
        cards = [learner.cards(".p-hand"), learner.go("./puzzles").cards(".p-felt")]
        learner.go("./table").tap("Deal the cards")
        return [*cards, learner.cards(".p-hand")], link

    (cards, link), (others, _), (again, other_link) = map(visit, ("one", "two", "one"))
    assert all(cards)
    assert cards == again != others
    assert link != other_link


def test_the_static_edition_deals_a_test_the_same_cards_each_time(browser, file_server):
    def hand_in(test):
        with browser.new_context(reduced_motion="reduce", locale="en-GB") as context:
            learner = Learner(context, file_server.url)
            learner.page.on("worker", worker_seeder(test))
            learner.open("/table").tap("Four")
            learner.tap("Deal the cards")
            return learner.cards(".p-hand")

    hand, other, again = map(hand_in, ("one", "two", "one"))
    assert hand == again != other
