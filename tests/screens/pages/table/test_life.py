"""Dogs, won cards, chips and occasions."""

import pytest

from pore.engine.notation import parse_cards
from pore.engine.position import Position
from pore.engine.rules import TABLES, Rules
from pore.play.dogs import DOGS
from pore.play.match import Match
from pore.play.records import GameRecord
from tests.seated import match_of, played_out, screens_of_a_game, seated, seated_at
from tests.tab import Tab


def styles(tab):
    return {name for block in tab.blocks() for name in block.get("style", "").split()}


@pytest.mark.parametrize(
    ("table", "bot", "names"),
    [
        ("two", "beginner", ["Nappi"]),
        ("four", "master", ["Ukko", "Taika", "Vahti"]),
        ("two-double", "steady", ["Musti 1", "Musti 2"]),
    ],
)
def test_each_bot_has_its_name_and_its_face(table, bot, names):
    tab = seated(language="fi", table=table, bot=bot)
    assert " ".join(names) in tab.text("seat-name").replace("2. kätesi ", "")
    faces = [DOGS[block["sizes"]["face"]] for block in tab.blocks(style="dog")]
    assert faces == [name.split()[0] for name in names]


@pytest.mark.parametrize("table", TABLES)
def test_won_cards_and_chips_are_the_engines(table):
    for tab in screens_of_a_game(seated(table=table, length="short")):
        match = match_of(tab)
        laid = [block["card"] for block in tab.blocks(style="won-cards") if "card" in block]
        before = match.line.after(match.made - match.paused)
        assert laid == [str(card) for won in before.won for card in won]
        chips = [(block["value"], block["total"]) for block in tab.blocks(style="stack")]
        assert chips == [(left, 4) for left in match.game.counters]


@pytest.mark.parametrize(
    ("moves", "tricks", "cues"),
    [
        ("8S 5C", (0, 0), set()),
        ("8S! KH!", (0, 0), {"cue-bark", "cue-bark-too"}),
        ("8S 5C", (4, 1), set()),
        ("8S! 5C", (4, 0), {"cue-bark", "cue-forest"}),
    ],
)
def test_an_occasion_lasts_while_its_trick_is_on_the_table(moves, tricks, cues):
    position = Position((parse_cards("8S QC QS"), parse_cards("KH 5C 5D")), tricks=tricks)
    line = GameRecord(Rules("two"), 1, tuple(moves.split()), position)
    tab = seated_at(Match(line=line, made=2, paused=True, seats=(0, 1)))
    assert {name for name in styles(tab) if name.startswith("cue-")} == cues
    assert not cues & styles(tab.send(*tab.actions("move-on")[0]))


def test_only_a_persons_win_is_celebrated():
    tabs = [played_out(seated(seed)) for seed in range(6)]
    seen = {(match_of(tab).game.winner, "cue-victory" in styles(tab)) for tab in tabs}
    assert seen == {(0, True), (1, False)}


def test_several_dogs_are_introduced_in_the_plural():
    tab = Tab("./table")
    assert "Wastes good cards" in tab.text("opponent")
    assert "They waste good cards" in tab.tap("Four").text("opponent")
