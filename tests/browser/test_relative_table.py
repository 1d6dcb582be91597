import pytest

from pore.play.match import MATCH_KEY
from pore.play.table_options import OPTIONS_KEY
from pore.storage.store import encode
from tests.browser.test_table import FAST, ON_A_PHONE, match_of
from tests.screens.pages.table.test_relatives import asked, first_match


@pytest.mark.both_editions
def test_a_deal_of_nine_cards_is_played_on_a_phone_and_survives_reload_and_back(new_learner):
    learner = new_learner(stored={OPTIONS_KEY: encode(FAST)}, **ON_A_PHONE).open("/rules")
    learner.go("./table?relative=treikort&length=deal")
    learner.page.wait_for_selector(".p-hand")
    learner.wait()
    dealt = match_of(learner)
    learner.reload()
    learner.page.go_back()
    learner.page.wait_for_url("**/rules")
    learner.page.go_forward()
    learner.page.wait_for_selector(".p-hand")
    learner.wait()
    assert match_of(learner) == dealt
    assert len(learner.cards(".p-hand")) == 9
    while not learner.find(".p-finale").count():
        assert learner.overflow() == [0, 0]
        playable = learner.find(".p-hand button:not(.p-refused)")
        learner.tap(playable.first if playable.count() else learner.find(".p-buttons .p-primary"))
    assert sum(match_of(learner).game.score) == 9
    learner.tap("Treikort: rules and history")
    assert learner.page.url.endswith("/family?game=treikort")


def test_a_card_that_may_be_bought_keeps_within_the_row_of_buttons(new_learner):
    match = first_match("knuffeln", asked("trade-ten"))
    learner = new_learner(stored={MATCH_KEY: encode(match)}, **ON_A_PHONE).open("/table")
    card = learner.find(".p-table-calls > .p-card").first.bounding_box()
    assert card["height"] <= learner.find(".p-stage > .p-buttons").bounding_box()["height"]
    assert card["width"] >= 44
