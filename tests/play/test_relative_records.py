import json
from pathlib import Path
from urllib.parse import quote

import pytest

from pore.play.records import (
    GameRecord,
    RecordError,
    RelativeRules,
    record_from_params,
    record_from_yaml,
    record_params,
    record_to_yaml,
)
from pore.screens.address import Address
from tests.family.tables import TABLES, random_game

SAMPLES = Path(__file__).parents[1] / "samples" / "records"
FILE = (SAMPLES / "relative.yaml").read_text("utf-8")
LINK = (SAMPLES / "relative.link").read_text("utf-8").strip()
DEALS = json.loads((SAMPLES / "relatives.json").read_text("utf-8"))
EXCHANGES = json.loads((SAMPLES / "exchanges.json").read_text("utf-8"))


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.parametrize("everyone", [False, True])
def test_a_game_comes_back_from_its_file_and_from_its_link_in_any_case(game, players, everyone):
    games, moves = random_game(game, players, 1, everyone)
    record = GameRecord(RelativeRules(game, players, asks_everyone=everyone), 1).then(moves)
    assert record.game == games[-1]
    assert record_from_yaml(record_to_yaml(record).encode()) == record
    code = record_params(record)["game"]
    assert quote(code) == code == code.lower()
    assert record_from_params({"game": f"{code.upper()})."}) == record


def test_the_samples_replay_to_the_same_score():
    record = record_from_yaml(FILE.encode())
    assert record.game.score == (-4, 4)
    assert record_from_params(Address.read(LINK).params) == record


@pytest.mark.parametrize("game", DEALS)
def test_a_stored_deal_of_each_relative_replays_to_the_same_score(game):
    record = record_from_yaml(DEALS[game]["file"].encode())
    assert list(record.game.score) == DEALS[game]["score"]
    assert record_from_params({"game": DEALS[game]["link"]}) == record


@pytest.mark.parametrize("link", EXCHANGES)
def test_a_stored_deal_with_a_secret_choice_replays_to_the_same_score(link):
    record = record_from_params({"game": link})
    assert list(record.game.score) == EXCHANGES[link]
    assert record.games()[-1] == record.game


def test_a_link_cut_anywhere_is_refused():
    code = Address.read(LINK).params["game"]
    for length in range(len(code)):
        with pytest.raises(RecordError):
            record_from_params({"game": code[:length]})


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("game: knuffeln", "game: bridge", "Line 3: .*bridge"),
        ("players: 4", "players: 5", "Line 4: .*5"),
        ("players: 4", "players: many", "Line 4: .*whole number"),
        ("players: 4", "player: 4", "Did you mean “players”"),
        ("look", "stop", "stop, cannot be made. The possible moves are look, run"),
        ("look", "peek", "cannot be read: “peek”"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(old, new, said):
    with pytest.raises(RecordError, match=said):
        record_from_yaml(FILE.replace(old, new, 1).encode())
