import json
from pathlib import Path
from random import Random

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from pore.cli import main
from pore.content.authoring import LESSON_TEMPLATE, PUZZLES_TEMPLATE, SCHEMA, starter
from pore.content.checking import check_file
from pore.content.library import check_files, served_library, shipped_library
from pore.language.words import words_in
from pore.paths import SHIPPED_CONTENT
from tests.fuzzing import files, mutated

VALIDATOR = Draft202012Validator(json.loads(starter(SCHEMA)))
DEAL = "kind: deal, hands: [9C 6D QH, 5S 5H AS], moves: "
SEVENS = "title: Sevens\npuzzles:\n  - id: seven-holds\n    trick: 7H JC KH 8S\n    answer: 7H\n"


def test_the_shipped_files_and_the_templates_follow_the_schema():
    Draft202012Validator.check_schema(VALIDATOR.schema)
    files = {p.name: p.read_bytes() for each in SHIPPED_CONTENT for p in each.rglob("*.yaml")}
    files |= {name: starter(name) for name in (LESSON_TEMPLATE, PUZZLES_TEMPLATE)}
    assert {"01-pack.yaml", "01-trumps.yaml", LESSON_TEMPLATE} <= files.keys()
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    assert [
        name for name, raw in files.items() if not VALIDATOR.is_valid(yaml.load(raw, loader))
    ] == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("answer", "anwser"), ("title", "titel"), ("answer: 7H", "kind: dance"), ("trick", "hand")],
)
def test_the_schema_rejects_a_slip(right, wrong):
    assert VALIDATOR.is_valid(yaml.safe_load(SEVENS))
    assert not VALIDATOR.is_valid(yaml.safe_load(SEVENS.replace(right, wrong)))


def test_the_template_command_writes_files_that_pass_and_overwrites_no_work(tmp_path):
    folder, run = tmp_path / "mine", CliRunner().invoke
    assert run(main, ["template", str(folder)]).exit_code == 0
    assert "Lessons: 1, exercises: 4, puzzles: 5" in run(main, ["check", str(folder)]).output
    (folder / PUZZLES_TEMPLATE).write_text(SEVENS)
    assert "Kept" in run(main, ["template", str(folder)]).output
    assert (folder / PUZZLES_TEMPLATE).read_text() == SEVENS


def test_a_served_folder_adds_what_works_and_reports_the_rest(tmp_path, monkeypatch, capsys):
    (tmp_path / "sevens.yaml").write_text(SEVENS)
    (tmp_path / "wrong.yaml").write_text(SEVENS.replace("answer: 7H", "answer: JC"))
    (tmp_path / "week.yaml").write_bytes(starter(LESSON_TEMPLATE))
    monkeypatch.setenv("PORE_CONTENT", str(tmp_path))
    library, shipped = served_library.__wrapped__(), shipped_library()
    assert "wrong.yaml: line 5: the answer is JC, but 7H wins" in capsys.readouterr().err
    assert library.puzzle_sets[:-1] == shipped.puzzle_sets
    assert (library.puzzle_sets[-1].id, library.lessons[-1].id) == ("own-sevens", "week")
    assert library.lessons[-1].part.fi == "Opettajalta"


def test_a_taken_id_is_changed_and_both_puzzles_stay(tmp_path):
    name, original = next(iter(shipped_library().puzzles.items()))
    (tmp_path / "mine.yaml").write_text(SEVENS.replace("seven-holds", name))
    library = shipped_library().adding(check_files([tmp_path]))
    assert library.additions[0].renamed == {name: f"mine.{name}"}
    assert library.puzzles[name] is original
    assert str(library.puzzles[f"mine.{name}"].verdict) == "7H JC KH 8S"


def test_a_missing_folder_is_named():
    result = CliRunner().invoke(main, ["--content", "no-such-folder"])
    assert (result.exit_code, "no-such-folder" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("step", "finnish"),
    [
        ("kind: winner, trick: 7H JC, answer: JC", "mutta 7H voittaa. Pystykorva ei voita"),
        ("kind: winner, trick: 5H QC, answer: QC", "mutta kukaan ei voita"),
        ("kind: winner, trick: 7H JC, answer: 9C", "ei ole tämän tikin lyönti"),
        ("kind: winner, trick: 7H JC, answer: 7H JC", "ei ole yksi lyönti"),
        ("kind: winner, trick: 7H XX", "”XX” ei ole kortti"),
        ("kind: winner, trick: 7H 9", "puuttuu maa"),
        ("kind: winner, trick: 7H pata", "puuttuu arvo"),
        ("kind: winner, trick: 7H SH", "S voi olla"),
        ("kind: winner, trick: 7H R9", "R voi olla"),
        ("kind: winner, trick: 7H 10H", "ei kuulu Poreen pakkaan"),
        ("kind: winner, trick: 7H 7H", "lyödään kahdesti"),
        ("kind: winner, trick: 7H", "Tässä niitä on 1"),
        ("kind: winner, trick: 7H JC, chain: true", "vaatii neljä kättä"),
        ("kind: winner, trick: 7H+9C 5C+5D", "samanarvoisia"),
        ("kind: winner, trick: 7H+7C 5C", "yhtä monta"),
        ("kind: winner, trick: JC! 5C", "Pystykorvalla ei"),
        ("kind: winner, trick: 9C! 5C", "lyötävä Pore"),
        ("kind: winner, trick: JC KH!", "JC pysyy johdossa"),
        ("kind: winner, trik: JC KH", "Pitäisikö sen olla ”trick”"),
        ("kind: winner", "avain ”trick” puuttuu"),
        ("kind: count, ask: counters, tricks: [5, 0], answer: 1", "sääntöjen mukaan se on 2"),
        ("kind: allowed, hand: JC 9S KH, play: JC!, answer: kyllä", "ei ole sallittu"),
        ("kind: allowed, hand: JC 9S KH, play: JC, answer: ei", "on sallittu"),
        ("kind: allowed, hand: JC 9S KH, play: 5C", "ei ole kädessä"),
        ("kind: play, hand: 9C 9S KH, trick: JC, goal: win", "ei täytä tavoitetta"),
        ("kind: play, hand: 9C 9S KH, trick: 9C, goal: win", "mukana kahdesti"),
        ("kind: play, hand: 9C 9S KH, table: five, goal: win", "Pelimuotoa"),
        ("kind: play, hand: 9C 9S KH, trick: 5C 5D, table: two, goal: win", "jo täysi"),
        ("kind: winner, trick: +7H JC", "kuuluu kortin perään"),
        ("kind: count, ask: counters, tricks: [5]", "tarvitaan 2 lukua"),
        ("kind: count, ask: score, tricks: [5, 0]", "käy vain avain ”counters”"),
        ("kind: relative, game: skat, trick: 7H JC", "peliä ”skat” ei ole"),
        ("kind: relative, game: Karnöffel, trick: 7H JC", "tarvitsee valitun maan"),
        ("kind: relative, game: alkort, trick: 7H JC, answer: 9C", "ei ole tässä tikissä"),
        ("kind: deal, hands: [9C 6D, 5S 5H], moves: [9C, 5S]", "kolmen kortin kättä"),
        (DEAL + "[{text: x}, 5S]", "siirto on joko"),
        (DEAL + "[{goal: win}, 5S, 6D]", "kesken tikin"),
        (DEAL + "[9C, 5S]", "oppijan vuoro"),
        (DEAL + "[{goal: win}, {goal: win}]", "paikan 1 vuoro"),
        (DEAL + "[{goal: win}, JC]", "ei ole paikan 1 kädessä"),
        (DEAL + "[{goal: bark}, 5S]", "tätä tavoitetta"),
        ("kind: winner, trick: 7H JC+", "ei tule korttia"),
        ("kind: winner, trick: 8S!! JC", "kaksi huutomerkkiä"),
        ("kind: winner, trick: 9C+9H+9S+9D JC", "enintään kolme"),
        ("kind: order, cards: 8S! JC", "poista huutomerkki"),
        ("kind: play, hand: 9C 9S KH, trick: 5C 5D 5H, table: two, goal: win", "on liikaa"),
        ("kind: count, ask: counters, tricks: [4, 0]", "Jako päättyy"),
        ("kind: count, ask: score, counters: [4, 2]", "Peli päättyy"),
        ("kind: count, ask: left, counters: [4, 2]", "käyvät vain avaimet"),
        (DEAL + "[{goal: win}, 5S], leader: 9", "Aloittajan paikan"),
        ("kind: sort, cards: JC 9C, into: [trump, trump]", "eri ryhmät"),
        ("kind: sort, cards: JC JC, into: [trump, other]", "mukana kahdesti"),
        ("kind: sort, cards: JC 9C, into: [trump, seven]", "ei sovi yhteenkään"),
        ("kind: relative, game: bruus, trick: 9C JC, answer: 9C", "se on väärin. Bruusissa"),
        ("kind: relative, game: bruus, trick: 9C JC!", "Jätä huutomerkki pois"),
        ("kind: relative, game: bruus, trick: 9C JC, chosen: H", "Jätä ”chosen” pois"),
        ("kind: relative, game: karnoffel, trick: 9C JC, chosen: x", "”x” ei ole maa"),
        ("kind: explain, text: x, show: [{cards: AC 9D, ranked: yes}]", "järjestys on 9D AC"),
        ("kind: order, cards: 9C QS", "järjestykseen voi panna"),
        ("kind: quiz, text: x, options: [{text: a, why: c}, {text: b, why: c}]", "oikeaksi"),
    ],
)
def test_mistakes_are_worded_in_finnish(step, finnish):
    raw = f"title: T\nsteps:\n  - {{id: s, {step}}}\n".encode()
    (problem,) = check_file(Path("mine.yaml"), raw).problems
    assert finnish in problem.tell(words_in("fi"))


def test_no_mistake_in_a_damaged_file_is_left_in_english():
    chance, shipped = Random(0), files("lessons/*.yaml") + files("puzzles/*.yaml")
    damaged = [mutated(text, chance).encode() for text in shipped * 5]
    problems = [p for raw in damaged for p in check_file(Path("mine.yaml"), raw).problems]
    assert len(problems) > len(damaged) / 2
    assert [p.message for p in problems if p.tell(words_in("fi")) == p.message] == []
