"""/cards: the score pad and the script."""

import pytest

from tests.tab import Tab


def earn(tab, side, what, times=1):
    for _ in range(times):
        tab.send(*next(a for a in tab.actions("pad-earn") if a[2:] == [side, what]))
    return tab


def test_a_deal_the_forest_and_a_bark_count_and_only_a_deal_moves_the_dealer():
    tab = earn(earn(Tab("./cards"), 0, "deal"), 1, "bark")
    assert tab.text("pad-dealer") == "Dealer: Player 2"
    earn(tab, 1, "forest")
    assert tab.text("pad-left") == "11 counters left 9 counters left"
    assert tab.text("pad-dealer") == "Dealer: Player 3"
    assert tab.tap("Undo").text("pad-left") == "11 counters left 11 counters left"


def test_a_repeated_tap_counts_once_and_the_score_is_there_the_next_day():
    tab = Tab("./cards")
    action = tab.actions("pad-earn")[0]
    tab.send(*action).send(*action)
    assert Tab("./cards", tab.storage).text("pad-left") == "11 counters left 12 counters left"


def test_a_game_ends_at_the_last_counter_and_the_evening_adds_up():
    tab = Tab("./cards").tap("Players").tap("Three").tap("Done")
    earn(earn(earn(earn(tab, 1, "forest", 2), 0, "bark"), 0, "forest", 5), 0, "forest")
    assert "put away 1 counter. That wins the game." in tab.text("feedback")
    assert not tab.actions("pad-earn")
    earn(tab.tap("Next game"), 1, "forest", 6)
    evening = [part.split(" Player")[0] for part in tab.text().split("after game 2: ")[1:]]
    assert [each.split()[0] for each in evening] == ["8", "16", "−24"]


def test_names_stay_text_and_a_new_evening_asks_first():
    tab = Tab("./cards").send("pad-name", 0, " **Aino**  ").send("pad-name", 2, "<b>")
    assert tab.text("side-name").replace("\u2060", "").startswith("**Aino** and <b>")
    assert "**" not in tab.text("side-name")
    assert "at most 16" in tab.send("pad-name", 1, "x" * 17).text(part="notice")
    earn(tab, 0, "deal").tap("Players").tap("Two").tap("Keep the score")
    assert tab.text("pad-left").startswith("11")
    tab.tap("Players").tap("Two").tap("Wipe it")
    assert tab.text("pad-left") == "12 counters left 12 counters left"
    assert "Aino" in tab.text("side-name")


def test_a_disputed_trick_is_tapped_in_and_leads_back():
    tab = earn(Tab("./cards"), 0, "deal").tap("Who wins?")
    for card in ("7H", "JC", "KC", "7C"):
        tab.send("lab-pick", card)
    assert "K♣" in tab.text("feedback")
    assert tab.tap("Back to the score pad").text("pad-left").startswith("11")


@pytest.mark.parametrize(("language", "winner"), [("en", "9♦ wins"), ("fi", "uutuysi voittaa")])
def test_the_script_has_five_parts_whose_tricks_the_engine_judges(language, winner):
    tab = Tab("./cards?view=script", language=language)
    assert sum(block.get("style") == "script-minute" for block in tab.blocks()) == 5
    assert winner in tab.text()


def test_the_first_games_points_are_not_repeated_as_the_evenings():
    tab = earn(Tab("./cards"), 0, "forest", 6)
    assert "This game: 12 points" in tab.text()
    assert "evening" not in tab.text()
    assert "after game 1: 12 points" in tab.tap("Next game").text()
