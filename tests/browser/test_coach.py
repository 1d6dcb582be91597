import pytest

from pore.play.match import MATCH_KEY
from pore.storage.store import encode
from tests.seated import new_match


@pytest.mark.parametrize("size", [(320, 568), (360, 740), (740, 360), (768, 1024), (1366, 768)])
def test_the_advice_covers_no_card_on_the_table(new_learner, size):
    width, height = size
    stored = {MATCH_KEY: encode(new_match(4, table="four"))}
    viewport = {"width": width, "height": height}
    learner = new_learner(stored=stored, viewport=viewport, reduced_motion="reduce").open("/table")
    learner.tap("Coach")
    advice = learner.find("dialog[open]").bounding_box()
    cards = [card.bounding_box() for card in learner.find(".p-felt [data-card]:visible").all()]
    assert len(cards) >= 5
    for card in cards:
        assert card["y"] >= 0
        assert card["y"] + card["height"] <= advice["y"] or card["x"] + card["width"] <= advice["x"]
