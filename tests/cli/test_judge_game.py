import json

import pytest
from click.testing import CliRunner

from pore.cli import main
from tests.family.test_judge import CELLS


def judge(*arguments, stdin=None):
    return CliRunner().invoke(main, ["judge", *arguments], input=stdin)


def as_json(*arguments):
    result = judge(*arguments, "--json")
    assert result.exit_code == 0
    return json.loads(result.stdout)


@pytest.mark.parametrize(("trick", "game", "expected"), CELLS)
def test_the_table_of_worked_tricks(trick, game, expected):
    found = as_json(trick, "--game", game, "--chosen", "H")
    if expected in trick.split():
        wanted = ("won", trick.split().index(expected), 1)
    else:
        wanted = (expected.replace("nobody", "void"), None, 0)
    assert (found["outcome"], found["winner"], found["tricks"], found["counters"]) == (*wanted, 0)


@pytest.mark.parametrize(
    ("trick", "game", "outcome"),
    [
        ("10H JC", "pore", "unplayable"),
        ("10H+10S JC+KH", "pore", "unplayable"),
        ("5H JC", "alkort", "unplayable"),
        ("10H JC", "Knüffeln", "unknown"),
    ],
)
def test_a_trick_without_a_winner_is_no_error(trick, game, outcome):
    assert as_json(trick, "--game", game)["outcome"] == outcome


def test_pores_verdict_is_the_engines_with_sets_barks_and_house_rules():
    for arguments in (["KH+KS! 9C+9S"], ["7H KC KS JC", "--chain"]):
        assert as_json(*arguments).items() < as_json(*arguments, "--game", "pore").items()


@pytest.mark.parametrize("suit", ["S", "s", "♠", "♠\ufe0f", "Spades", "pata"])
def test_the_chosen_suit_is_read_as_people_type_it(suit):
    found = as_json("KD 2H 2S", "--game", "karnoffel", "--chosen", suit)
    assert (found["chosen"], found["winner"]) == ("S", 2)


def test_the_text_gives_each_cards_reason_and_what_is_our_ruling():
    assert judge("KC 2S", "--game", "alkort", "--lang", "fi").stdout.splitlines() == [
        "Alkortissa voittaa patakakkonen.",
        "  KC  Ristikuningas aloittaa tikin. [lead]",
        "  2S  Patakakkonen voittaa ristikuninkaan: "
        "arvojärjestyksen ulkopuolella kakkonen voittaa kuninkaan. [upset]",
        "Oma tulkintamme: Arvottomien korttien kesken sovellamme poikkeuksia kortti kerrallaan "
        "lyöntijärjestyksessä.",
    ]


def test_sets_risks_passes_and_two_chosen_suits():
    assert as_json("7H+7D KC+7S KS+7C", "--game", "brus")["tricks"] == 2
    assert as_json("8S! KH! JC 5D", "--game", "brus")["counters"] == 2
    assert as_json("8S QD JC KH", "--game", "bruus")["stake"] == {"play": 3, "points": 2}
    assert as_json("AS pass 9D pass", "--game", "braus")["trick"] == "AS pass 9D pass"
    found = as_json("4D 8C AD 3S", "--game", "knuffeln", "--chosen", "HS")
    assert (found["winner"], found["chosen"]) == (2, "HS")
    assert "--chosen HS" in as_json("4D 8C", "--game", "knuffeln")["summary"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["JC KH", "--game", "skat"], "no game 'skat'"),
        (["JC KH", "--game", ""], "no game ''"),
        (["JC KH", "--game", "karnoffel"], "--chosen"),
        (["JC KH", "--game", "karnoffel", "--chosen", "bells"], '"bells" as a suit'),
        (["JC KH", "--chosen", "H"], "--game"),
        (["7H KC KS JC", "--game", "voormsi", "--chain"], "house rules"),
        (["JC 8S!", "--game", "brus"], "8S!"),
        (["10H 10H", "--game", "pore"], "twice"),
        (["JC XX", "--game", "knuffeln"], '"XX"'),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    result = judge(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_each_line_of_standard_input_is_judged_and_a_bad_one_does_not_stop_the_run():
    result = judge("-", "--json", "--game", "brus", stdin="QD 8H\nJC JC\n7H JC\n2H JC\n")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [line.get("outcome") for line in lines] == ["won", None, "won", "unplayable"]
    assert "twice" in lines[1]["error"]
    assert result.exit_code == 1
