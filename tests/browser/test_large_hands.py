import sys
from itertools import combinations

import pytest
from playwright.sync_api import expect

from pore.engine.rules import Rules
from pore.play.match import MATCH_KEY, Match
from pore.play.records import GameRecord
from pore.storage.store import encode
from tests.browser.harness import PHONE, Server

FINGER = 44


@pytest.fixture(scope="module")
def dealer():
    command = (sys.executable, "-m", "tests.browser.large_hands", "--no-browser", "--port")
    with Server(command) as running:
        yield running


@pytest.mark.parametrize(("size", "rows"), [(9, 2), (19, 3)])
def test_a_large_hand_fits_a_phone_and_each_card_is_easy_to_tap(new_learner, dealer, size, rows):
    stored = {MATCH_KEY: encode(Match(line=GameRecord(Rules("four"), seed=size)))}
    learner = new_learner(url=dealer.url, stored=stored, reduced_motion="reduce").open("/table")
    cards = learner.find(".p-hand button").all()
    boxes = [card.bounding_box() for card in cards]
    assert len(cards) == size
    assert len({round(box["y"]) for box in boxes}) == rows
    assert all(FINGER <= box["width"] <= PHONE["width"] - box["x"] for box in boxes)
    for one, other in combinations(boxes, 2):
        assert other["x"] >= one["x"] + one["width"] or other["y"] >= one["y"] + one["height"]
    sideways, down = learner.overflow()
    assert not sideways
    assert not down or size > 9
    for card in cards:
        learner.tap(card)
        expect(card).to_have_attribute("aria-pressed", "true")
