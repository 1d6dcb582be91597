import unicodedata
from hashlib import sha256
from pathlib import Path
from urllib.parse import parse_qsl, quote, urlsplit

import pytest

from pore import Rules
from pore.engine.rules import TABLES
from pore.language.words import words_in
from pore.play.match import Match
from pore.play.records import (
    MAX_MOVES,
    GameRecord,
    RecordError,
    record_from_params,
    record_from_yaml,
    record_params,
    record_to_yaml,
)
from pore.play.records import record as record_module
from pore.storage.store import decode
from tests.extras import given, settings, st
from tests.seated import random_record

SAMPLES = Path(__file__).parents[1] / "samples" / "records"
GAME, POSITION = ((SAMPLES / f"{name}.yaml").read_text("utf-8") for name in ("game", "position"))
QUICK = settings(derandomize=True, max_examples=150, deadline=None)


def read(text):
    return record_from_yaml(text.encode())


def link(name):
    return dict(parse_qsl(urlsplit((SAMPLES / f"{name}.link").read_text().strip()).query))


def refusal(text):
    with pytest.raises(RecordError) as caught:
        read(text)
    assert caught.value.tell(words_in("fi")) != str(caught.value)
    return caught.value


def every_card_at_every_move(record):
    piles = (p for g in record.games() for p in (*g.hands, g.stock, *g.won, g.tricks, g.counters))
    return sha256(" | ".join(" ".join(map(str, p)) for p in piles).encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("name", "score", "cards"),
    [("game", (-1, 1), "823c818dacf593d5"), ("position", (6, -5, -1), "c2f12245eb41a891")],
)
def test_the_first_releases_files_and_links_replay_card_for_card(name, score, cards):
    record = record_from_yaml((SAMPLES / f"{name}.yaml").read_bytes())
    assert (record.game.score, every_card_at_every_move(record)) == (score, cards)
    assert record_from_params(link(name)) == record


def test_the_first_releases_stored_match_still_opens_under_the_same_name():
    match = decode((SAMPLES / "match.json").read_text(), Match)
    assert match.record == read(GAME).upto(24)
    assert (match.held, match.bot, match.line.name) == ((0, 1), "steady", "8f9c445b14")
    assert str(match.moment.ended.trick) == "5C+5H+5S 7S+JH+QS 6C+8D+QH 7D+9S+JD"
    assert match.redone().made == 25


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("most", [0, 5, MAX_MOVES])
def test_a_game_comes_back_from_its_file_and_from_its_short_link(table, most):
    record = random_record(Rules(table, worthless_sets_score=False), 2**48 - 1, most)
    assert read(record_to_yaml(record)) == record
    assert record_from_params(params := record_params(record)) == record
    assert quote(params["game"]) == params["game"]
    assert len(params["game"]) < 50 + 2 * len(record.moves)
    assert record.games() == tuple(map(record.after, range(len(record.moves) + 1)))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    text = GAME.replace("6H AH", "6H hertta\u00a0Ä").replace("\n", "\r\n")
    text = text if encoding == "cp1252" else unicodedata.normalize("NFD", text)
    assert record_from_yaml(text.encode(encoding)) == read(GAME)


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        (GAME, GAME.upper()),
        (GAME, GAME.lower()),
        ("6S KC KD JC", "pata 6, ♣️13; king of diamonds  Pystykorva"),
        ("KS 8S! 7H KH!", "[KS, Rakki!, 7♥, Pore!]"),
        ("5C+5H+5S", "5C + 5H + 5S"),
        ("seed: 2071", "seed: 002071"),
        ("chain: true", "Chain: Yes"),
        ("single_deal: false", "single deal: no"),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(written, typed):
    assert written in GAME
    assert read(GAME.replace(written, typed)) == read(GAME)


@pytest.mark.parametrize(
    ("written", "typed", "move", "line", "cause"),
    [
        ("6S KC KD JC", "6S KC 9H JC", 7, 13, "the hand whose turn it is holds"),
        ("6S KC KD JC", "6S KC 10H JC", 7, 13, "against the rules"),
        ("6S KC KD JC", "6S KC KD JC!", 8, 13, "against the rules"),
        ("6S KC KD JC", "6S KC+KC KD JC", 6, 13, "same card twice"),
        ("6S KC KD JC", "6S risti 13 KX JC", 7, 13, "cannot be read: “KX JC”"),
        ("6S KC KD JC", "6S 9H KX JC", 6, 13, "the hand whose turn it is holds"),
        ("6S KC KD JC", "KX KC KD JC", 5, 13, "cannot be read"),
        ("7S+JH+QS", "7S+JH", 22, 17, "as many cards"),
        ("7S+JH+QS", "7S+JH + **x**", 22, 17, "7S+JH+??x??"),
        ("8C+JC\n", "8C+JC\n  - 9C\n", 89, 37, "after the end"),
    ],
)
def test_a_refusal_names_the_first_bad_move_and_its_line(written, typed, move, line, cause):
    error = refusal(GAME.replace(written, typed))
    assert (error.move, error.line) == (move, line)
    assert str(error).startswith(f"Line {line}: Move {move}")
    assert cause in str(error)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "empty"),
        ("title: Sevens\npuzzles: []", None, "not a game record"),
        (GAME.replace("version: 1", "version: 2\nnew: key"), None, "newer version"),
        (GAME.replace("seed: 2071\n", ""), None, "“seed” is missing"),
        (GAME.replace("chain", "chian"), 6, "Did you mean “chain”?"),
        (GAME + "seed: 3\n", 37, "already on line 9"),
        (GAME.replace("  - 6D", "\t- 6D"), 12, "tab"),
        (GAME.replace("four", "five"), 3, "one of two, three"),
        (GAME.replace("four", "two"), 6, "four hands"),
        (GAME.replace("counters: 4", "counters: 13"), 4, "from 1 to 12"),
        (GAME.replace("chain: true", "chain: maybe"), 6, "true or false"),
        (GAME.replace("2071", "9" * 5000), 9, "20 digits"),
        (GAME + "  - " + "9C+" * 100_000, 37, "at most 500 characters"),
        (GAME + f"  - &a '{',' * 499}'\n" + "  - *a\n" * 500, 436, "200000 characters"),
        (POSITION.replace("5S", "JC"), 10, "J♣ is there twice"),
        (POSITION.replace(" 5S", ""), 10, "seat 1 has 2"),
        (POSITION.replace("5S", "2S"), 10, "pack has none"),
        (POSITION.replace("5S", "5X"), 11, "cannot be read as cards"),
        (POSITION.replace("leader", "laeder"), 12, "Did you mean “leader”?"),
        (POSITION.replace("leader: 2", "leader: 3"), 12, "from 0 to 2"),
        (POSITION.replace("[3, 2, 0]", "[5, 2, 0]"), 15, "five would have won"),
        (POSITION.replace("[3, 2, 0]", "[0, 2, 0]"), 10, "more cards than tricks"),
        (POSITION.replace("[2, 5, 1]", "[2, 5]"), 16, "3 numbers"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_damaged_file_is_refused_with_its_line_and_cause(text, line, cause):
    error = refusal(text)
    assert error.line == line
    assert cause in str(error)


def test_a_record_has_a_most_moves(monkeypatch):
    record = read(GAME)
    monkeypatch.setattr(record_module, "MAX_MOVES", 87)
    with pytest.raises(RecordError, match="at most 87 moves"):
        GameRecord(record.rules, record.seed, record.moves)


@pytest.mark.parametrize("name", ["game", "position"])
def test_no_cut_and_no_changed_character_of_a_link_goes_unnoticed(name):
    code = link(name)["game"]
    for place, character in enumerate(code):
        other = "a" if character != "a" else "b"
        for damaged in (code[:place], code[:place] + other + code[place + 1 :]):
            with pytest.raises(RecordError):
                record_from_params({"game": damaged})


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda code: code.replace("8zs9", "8zf9"), "Move 3, 8C, cannot be played"),
        (lambda code: code.replace("8zs9", "8z<9"), "damaged at move 3"),
        (lambda code: code[: code.index("8zs9") + 4], "cut short before move 5"),
        (lambda code: "2" + code[1:], "newer version"),
        (lambda code: code * 200, "longer than 25000"),
    ],
)
def test_a_damaged_link_is_refused_with_its_cause(damage, cause):
    with pytest.raises(RecordError, match=cause):
        record_from_params({"game": damage(link("game")["game"])})


def test_a_link_survives_the_sentence_round_it():
    assert record_from_params({"game": link("game")["game"].upper() + ")."}) == read(GAME)


@st.composite
def spliced(draw, *samples):
    text = draw(st.sampled_from(samples))
    start = draw(st.integers(0, len(text)))
    insert = draw(st.text("019acsCSH+!-_.,:[]{}&*#\n ", max_size=4) | st.text(max_size=6))
    return text[:start] + insert + text[start + draw(st.integers(0, 8)) :]


def check_any_input(parse, given):
    try:
        record = parse(given)
    except RecordError as error:
        tellings = {str(error), error.tell(words_in("fi"))}
    else:
        assert read(record_to_yaml(record)) == record_from_params(record_params(record)) == record
        return
    assert len(tellings) == 2


@QUICK
@given(spliced(GAME, POSITION).map(lambda text: text.encode(errors="replace")) | st.binary())
def test_any_file_gives_a_record_or_a_refusal(raw):
    check_any_input(record_from_yaml, raw)


@QUICK
@given(spliced(link("game")["game"], link("position")["game"]) | st.text())
def test_any_link_gives_a_record_or_a_refusal(code):
    check_any_input(record_from_params, {"game": code})
