import pytest

from pore.family.variants import VARIANTS
from tests.seated import match_of, played_out
from tests.tab import Tab


def invited(query, storage=None, language="en"):
    tab = Tab(f"./table?{query}", storage, language=language)
    return tab.send(*tab.actions("accept-invitation")[0])


@pytest.mark.parametrize("game", VARIANTS)
def test_a_deal_is_played_from_its_address_to_the_games_page(game):
    tab = played_out(invited(f"relative={game}&length=deal"))
    assert tab.href == "./table"
    assert match_of(tab).is_over
    assert f"./family?game={game}" in [block.get("href") for block in tab.blocks()]


@pytest.mark.parametrize("game", VARIANTS)
def test_a_deal_is_presented_to_its_end(game):
    tab = Tab(f"./teach?view=present&demo=3&relative={game}")
    for _ in range(200):
        if "Show it again" in tab.text() or not tab.actions("present"):
            break
        before = tab.screen["body"]
        if tab.send("present", "next").screen["body"] == before:
            break
    assert any(f"demo=4&relative={game}" in block.get("href", "") for block in tab.blocks())
