from itertools import combinations
from random import Random

import pytest

from pore.classroom.lab import LabTrick
from pore.classroom.lab_hints import winning_cards
from pore.content.fields import HouseRules
from pore.content.library import load_library
from pore.engine.plays import Play
from pore.engine.ranking import PACK
from tests.tab import Tab


def lab(query="", **options):
    return Tab(f"./teach?view=lab&{query}", **options)


def pick(tab, *cards):
    for card in cards:
        tab.send("lab-pick", card)
    return tab


def trick(tab):
    return tab.address.params.get("trick")


def marked(tab):
    return {block["card"] for block in tab.blocks(style="would-win") if "card" in block}


def test_the_verdict_and_the_link_follow_each_change():
    tab = pick(lab(), "7H", "JC")
    assert tab.text("feedback") == "Winning so far: 7♥"
    assert marked(tab) == {"7C", "7S", "KC"}
    pick(tab, "KC", "KS")
    assert (trick(tab), tab.text("feedback")) == ("7H-JC-KC-KS", "K♣ wins the trick.")
    assert tab.tap("The king chain").text("feedback") == "K♠ wins the trick."
    assert "**4.** K♠ beats K♣" in tab.text("lab-reasons")
    tab.send("lab-choose", "2a").tap("Earlier")
    assert (trick(tab), tab.text("feedback")) == ("JC-7H-KC-KS", "Pystykorva J♣ wins the trick.")
    link = next(block["href"] for block in tab.blocks() if block["kind"] == "Share")
    assert link == "./teach?view=lab&trick=JC-7H-KC-KS&chain=1"
    assert tab.storage == {}


def test_a_chosen_card_is_replaced_swapped_or_removed():
    tab = lab("trick=9C-AS-KH").send("lab-choose", "2a")
    assert marked(tab) == {"JC"}
    assert trick(pick(tab, "5D", "6D")) == "9C-6D-KH"
    assert trick(pick(tab, "KH")) == "9C-KH-6D"
    assert trick(tab.send("lab-choose", "1a").tap("Remove")) == "KH-6D"
    assert trick(tab.tap("Clear")) is None


def test_sets_and_barks():
    tab = pick(lab("hands=2").send("lab-size", 2), "9C", "9H", "8S")
    assert "Play 2 has too few cards" in tab.text("feedback")
    pick(tab, "9S").tap("Bark")
    assert trick(tab) == "9C.9H-8S.9S!"
    assert "win 2 tricks. The winner puts away 1 counter" in tab.text("feedback")
    assert "is not possible" in tab.tap("The last player may bark").text("feedback")


@pytest.mark.parametrize(
    ("typed", "kept", "reason"),
    [
        ("7H 7H", "7H-7H", "Herttaseiska on mukana kahdesti"),
        ("risti 10, pore", "10C-KH", "Ristikymppi jää pois"),
        ("9C+AS 5D+5H", "9C.AS-5D.5H", "painettu sama arvo"),
        ("JC! 5D", "JC!-5D", "Pystykorvalla ei haukuta"),
        ("JC Rakki!", "JC-8S!", "haukkua saa vain"),
        ("9C AS+AH", "9C-AS.AH", "1. lyönnistä puuttuu kortteja"),
    ],
)
def test_an_impossible_trick_is_kept_and_explained(typed, kept, reason):
    tab = lab("lang=fi").send("lab-type", typed)
    assert trick(tab) == kept
    assert reason in tab.text("feedback")
    assert "Esitä" not in tab.text()


@pytest.mark.parametrize("typed", ["7H xyz", "S", "r7", "7", "7H+", "!", "8S!!", "5C 5S 5H 5D 6D"])
def test_what_cannot_be_read_changes_nothing_and_is_told_in_either_language(typed):
    told = [lab(f"trick=9C-AS&lang={code}").send("lab-type", typed) for code in ("en", "fi")]
    assert [trick(tab) for tab in told] == ["9C-AS"] * 2
    english, finnish = (tab.text("note", part="notice") for tab in told)
    assert english
    assert finnish not in ("", english)


@pytest.mark.parametrize("query", ["trick=7H-zz", "trick=7H&chain=maybe", "trick=" + "7H" * 200])
def test_a_broken_link_opens_the_lab_with_a_note(query):
    tab = lab(query)
    assert "cannot be used" in tab.text("feedback")
    assert trick(pick(tab, "9C")) == "9C"


@pytest.mark.parametrize(
    "typed", ["9C+9H", "7S+7H", "7H+7D KC+7C", "7H+7D KC+7C KS", "KH+KS", "AC+AS+AH", "9C+9S+9H JC"]
)
def test_the_marked_cards_are_those_in_some_play_that_the_judge_lets_win(typed):
    draft = LabTrick.typed(typed, HouseRules(chain=True))
    before = draft.judged[0]
    kept = tuple(card for play in draft.plays[len(before.steps) :] for card in play.cards)
    free = [card for card in PACK if card not in draft.cards.values()]
    plays = combinations(free, draft.size - len(kept))
    winning = (rest for rest in plays if before.add(Play(kept + rest)).steps[-1].takes_over)
    assert winning_cards(draft) == {card for rest in winning for card in rest}


def test_no_run_of_taps_breaks_the_lab():
    chance, tab = Random(5), lab()
    for _ in range(250):
        offered = [b["action"] for b in tab.blocks() if "action" in b and b["kind"] != "Field"]
        name = chance.choice(sorted({action[0] for action in offered} - {"open", "lab-clear"}))
        tab.send(*chance.choice([action for action in offered if action[0] == name]))
        assert "cannot be used" not in tab.text()


def test_a_collected_set_downloads_as_a_puzzle_file_and_can_be_presented(tmp_path):
    tab = lab()
    for query in ("7H-KC-KS-JC&chain=1", "QH.QS-5C.5D&worthless_sets_score=0", "8S!-KH!", "5C-6D"):
        tab.go(f"./teach?view=lab&trick={query}").tap("Add to my draft")
    tab.send("collect").tap("My puzzles (4)").tap("4").tap("Delete")
    tab = lab(storage=tab.storage).tap("My puzzles (3)")
    tab.send(*tab.actions("edit-text")[0], 'No: "ä" #1\n')
    ((name, content),) = tab.tap("Download").downloads.items()
    (tmp_path / name).write_bytes(content)
    library = load_library([tmp_path])
    assert library.problems == ()
    assert library.puzzle_sets[0].title.en == 'No: "ä" #1'
    assert [each.verdict.winner for each in library.puzzles.values()] == [3, None, 1]
    assert "The king chain is on" in tab.tap("Present").tap("Start").text()
    assert 'No: "ä" #1' in tab.go("./teach?view=pick&shelf=own").text()


def test_a_trick_goes_to_the_draft_that_was_last_worked_on():
    tab = lab("trick=7H-JC").tap("Add to my draft").go("./teach?view=edit").tap("New lesson")
    tab.go("./teach?view=lab&trick=7H-JC").tap("Add to my draft")
    assert "Lesson · 1 step" in tab.tap("My lesson (1)").text()
    assert "1 puzzle" in tab.go("./teach?view=edit").text()


def test_a_second_tap_in_the_pack_takes_a_card_back():
    assert trick(pick(lab(), "9C", "AS", "KH", "AS")) == "9C-KH"


def test_the_trick_and_the_teachers_buttons_stay_when_every_game_is_asked():
    tab = lab("trick=8S!-KH").tap("Every game")
    assert tab.address.page == "teach"
    assert tab.text("kin-glance").startswith("Pore K♥ ")
    assert "Add to my draft" in tab.send("lab-choose", "2a").text()
    tab.tap("Pore")
    assert trick(tab) == "8S!-KH"
    assert "Pore K♥ wins" in tab.text("feedback")
