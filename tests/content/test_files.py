import re
import unicodedata
from pathlib import Path

import pytest

from pore.content.library import load_library

PUZZLE = "title: Ässät\npuzzles:\n  - id: one\n    trick: hertta Ä, 9D\n    answer: 9D\n"


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "01-mine.yml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_library([tmp_path])

    return load


def lesson(step):
    return f"title: T\nsteps:\n  - {{id: s, {step}}}\n"


@pytest.mark.parametrize(
    "content",
    [
        PUZZLE,
        PUZZLE.encode("utf-8-sig"),
        PUZZLE.encode("utf-16"),
        PUZZLE.encode("cp1252"),
        PUZZLE.replace("\n", "\r\n"),
        PUZZLE.replace(" ", "\u00a0"),
        PUZZLE.replace("trick", "Trick").replace("9D", "9d"),
        PUZZLE.replace("hertta Ä, 9D", "[AH, 9♦]"),
        unicodedata.normalize("NFD", PUZZLE),
        PUZZLE.encode("utf-16-le"),
        PUZZLE.encode("utf-16-be"),
        PUZZLE.encode("utf-32"),
        PUZZLE.replace("\n", "\r"),
        PUZZLE.replace("\n", "\r\r\n") + "\x1a",
        PUZZLE.replace(" ", "\u202f").replace("id", "i\u200bd"),
        PUZZLE + "    KIND: Winner\n    Worthless sets score: Kyllä\n    last-seat-barks: YES\n",
        PUZZLE + "    note:\n    text: ~\n    chain: null\n",
        PUZZLE + "    teaches: Rank order, SUIT_ORDER\n",
        PUZZLE.replace("hertta Ä, 9D", "“ace of hearts ♦9”"),
        PUZZLE.replace("Ässät", "Ässät  # a comment").replace(": 9D", ": 9D #another"),
        PUZZLE.replace("trick: hertta Ä, 9D", "<<: {trick: AH 9D, answer: AH}"),
        f"---\n{PUZZLE}---\n",
        PUZZLE.encode() + b"\x00" * 300,
        PUZZLE.encode("utf-16-le") + b"\x00" * 300,
        PUZZLE + "    note: ♣♠♥♦ → ★★★★★★★★★★★★ 🃏🃏🃏\n",
        PUZZLE.replace("Ässät", "&a Ässät").replace(": 9D", ": &a 9D") + "    note: *a\n",
        f"```yaml\n{PUZZLE}```\n",
    ],
)
def test_a_file_means_the_same_however_it_was_saved(load, content):
    (theme,) = load(content).puzzle_sets
    assert (theme.id, theme.title.in_language("fi")) == ("mine", "Ässät")
    assert (str(theme.puzzles[0].verdict), theme.puzzles[0].verdict.winner) == ("AH 9D", 1)


@pytest.mark.parametrize("title", ["y J♣", "stä K♣", "7€ – “x”", "Семёрки", "👩\u200d🏫"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_title_of_few_letters_is_read_as_it_was_written(load, title, encoding):
    raw = f"title: {title}\npuzzles:\n- id: a\n  trick: 7H JC\n".encode(encoding)
    assert load(raw).puzzle_sets[0].title.en == title


def test_a_short_file_in_utf_8_is_never_taken_for_another_encoding(load):
    (theme,) = load("title: T\npuzzles:\n- id: a\n  trick: pata Ä ruutu ÄSSÄ 8♠").puzzle_sets
    assert str(theme.puzzles[0].verdict) == "AS AD 8S"


def test_yamls_traps_do_not_change_the_meaning(load):
    (theme,) = load("title: No\npuzzles:\n  - {id: 010, trick: 5H QS, answer: no}\n").puzzle_sets
    assert (theme.title.en, theme.puzzles[0].id) == ("No", "010")


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("", 1, "empty"),
        ("- a\n", 1, '"puzzles"'),
        ("title: T\npuzzles: []\n", 2, "at least 1"),
        (PUZZLE.replace("title: Ässät\n", ""), 1, '"title" is missing'),
        (PUZZLE.replace("answer: 9D", "answer: AH"), 5, "the answer is AH, but 9D wins"),
        (PUZZLE.replace("answer: 9D", "answer: nobody"), 5, "but 9D wins"),
        (PUZZLE.replace("answer: 9D", "answer: JC"), 5, "not a play of this trick"),
        (PUZZLE.replace("answer", "anwser"), 5, 'Did you mean "answer"'),
        (PUZZLE.replace("hertta Ä", "10H"), 4, "10H is not in Pore's pack"),
        (PUZZLE + "    chain: maybe\n", 6, "true or false"),
        (PUZZLE + "    chain: true\n", 6, "four hands"),
        (PUZZLE + "    answer: 9D\n", 6, "already on line 5"),
        (PUZZLE + "  - {id: one, trick: 9C 9S}\n", 6, '"one" is already used'),
        (PUZZLE + "\tnote: x\n", 6, "tab"),
        (PUZZLE + "    note: a: b\n", 6, "not valid YAML"),
        ("a: " + "[" * 100_000, 1, "nested"),
        ("a: &a [*a]\n", 1, "aliases"),
        ("# only a comment\n", 1, "empty"),
        (PUZZLE.replace("puzzles", "puzles"), 2, 'Did you mean "puzzles"'),
        (PUZZLE.replace("trick", "trik"), 4, 'Did you mean "trick"'),
        (PUZZLE + "    kind: winer\n", 6, 'Did you mean "winner"'),
        (f"{PUZZLE}---\n{PUZZLE}", 7, "second document"),
        (PUZZLE + "    note: Trick #3 is hard\n", 6, "starts a comment"),
        (PUZZLE + "    note: #1 of all\n", 6, "starts a comment"),
        (PUZZLE + "    note: !wow that hurt\n", 6, "YAML tag"),
        (PUZZLE + "    note: !!python/name:os.getcwd x\n", 6, "YAML tag"),
        (PUZZLE + "    note: **Nines** win\n", 6, "starts with a sign"),
        (PUZZLE + '    note: "Minä haukun" is a bark\n', 6, "after its closing quote"),
        (PUZZLE + '    note: "open\n    text: x\n', 6, "not closed"),
        (PUZZLE + "    note: {en: Well, well}\n", 6, "comma"),
        (PUZZLE.replace("trick: ", "trick:"), 4, "after the colon"),
        (PUZZLE.replace("- id", "– id"), 3, "plain hyphen"),
        (PUZZLE.replace("- id", "-id"), 3, "after the hyphen"),
        (PUZZLE + "    note: a\x1b[2Jb\n", 6, "control character (U+001B)"),
        (PUZZLE.encode() + "    note: ä\n".encode("cp1252"), 6, "another encoding"),
        (b"PK\x03\x04 a Word file", None, "not a plain text file"),
        (PUZZLE + "    <<: text\n", 6, "copies keys"),
        (lesson("kind: dance"), 3, '"kind" cannot be "dance"'),
        (lesson("kind: winner, trick: 9C 9S, teaches: [luck]"), 3, '"teaches" cannot be "luck"'),
        (lesson("kind: explain, text: x, show: [{cards: AC 9D, ranked: yes}]"), 3, "rank 9D AC"),
        (lesson("kind: order, cards: 9C QS"), 3, "can be put in order"),
        (lesson("kind: sort, cards: JC 5D, into: [trump, seven]"), 3, "5D fits none"),
        (lesson("kind: play, trick: JC, hand: 9C 9S KH, goal: win"), 3, "no play"),
        (lesson("kind: play, trick: 9C, hand: 9C 9S KH, goal: win"), 3, "9C is there twice"),
        (lesson("kind: allowed, hand: JC 9S KH, play: JC!, answer: yes"), 3, "not allowed"),
        (lesson("kind: allowed, hand: JC 9S KH, play: 8S!"), 3, "not in the hand"),
        (lesson("kind: count, ask: counters, tricks: [5, 0], answer: 1"), 3, "rules give 2"),
        (lesson("kind: count, ask: score, counters: [3, 4]"), 3, "no counters left"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_mistake_is_reported_with_its_line_and_cause(load, content, line, cause):
    library = load(content)
    assert [(problem.line, cause in problem.message) for problem in library.problems] == [
        (line, True)
    ]
    assert (library.lessons, library.puzzle_sets) == ((), ())


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("{goal: win}, JC", "JC is not in the hand"),
        ("9C, 5S", "turn of the learner"),
        ("{goal: win}, {goal: win}", "turn of seat 1"),
        ("{goal: bark}, 5S", "no play meets"),
        ("{goal: win}, 5S, {goal: win}", "middle of a trick"),
        ("{goal: win}, AS, {goal: win}, 5S", "turn of seat 1"),  # only if the learner leads 6D
    ],
)
def test_a_script_that_could_strand_the_learner_is_refused(load, moves, cause):
    (problem,) = load(lesson(f"kind: deal, hands: [9C 6D QH, 5S 5H AS], moves: [{moves}]")).problems
    assert cause in problem.message


@pytest.mark.parametrize("written", ["9C 8S!", "[9C, 8S!]", "\n    - 9C\n    - 8S!"])
def test_a_bark_needs_no_quotes(load, written):
    (theme,) = load(f"title: 1426\npuzzles:\n  - id: a\n    trick: {written}\n").puzzle_sets
    assert (theme.title.en, str(theme.puzzles[0].verdict)) == ("1426", "9C 8S!")


def test_choices_may_be_in_any_case_and_spacing(load):
    (found,) = load(lesson("Kind: PLAY, hand: 9S JS 6C, trick: JH, goal: Win cheaply")).lessons
    assert found.steps[0].solutions(()) == ("JS",)


def test_one_step_can_have_several_mistakes_beside_a_repeated_id(load):
    library = load(
        "titel: T\n"
        "puzzles:\n"
        "  - id: a\n"
        "    trick: 7H JC\n"
        "    anwser: JC\n"
        "    teaches: [luck]\n"
        "    colour: red\n"
        "  - id: a\n"
        "    id: b\n"
        "    trick: 10H 9C\n"
    )
    expected = [
        (1, 'Did you mean "title"'),
        (3, "the answer is JC, but 7H wins"),
        (5, 'Did you mean "answer"'),
        (6, '"teaches" cannot be "luck"'),
        (7, 'unknown key "colour"'),
        (8, '"a" is already used on line 3'),
        (9, '"id" is already on line 8'),
        (10, "10H is not in Pore's pack"),
    ]
    assert [problem.line for problem in library.problems] == [line for line, _ in expected]
    assert all(c in p.message for p, (_, c) in zip(library.problems, expected, strict=True))


@pytest.mark.parametrize("broken", ["note: a: b", "note: *nothing"])
def test_broken_yaml_says_that_the_rest_is_still_to_be_checked(load, broken):
    wrong = PUZZLE.replace("answer: 9D", "answer: AH")
    (problem,) = load(f"{wrong}    {broken}\n").problems
    assert problem.line == 6
    assert problem.message.endswith(". The rest of the file is checked once this is fixed.")
    (problem,) = load(wrong).problems
    assert (problem.line, "mended" in problem.message) == (5, False)


def test_a_mistake_that_an_alias_brings_is_reported_on_its_line(load):
    (problem,) = load("title: T\npuzzles:\n- &one\n  id: a\n  trick: 9C 9S\n- *one\n").problems
    assert (problem.line, "already used on line 4" in problem.message) == (6, True)


def test_a_folder_is_read_without_its_litter(tmp_path):
    (tmp_path / "week 2").mkdir()
    (tmp_path / "week 2" / "Notepad.YAML.txt").write_text(PUZZLE, encoding="utf-8")
    for litter in ("._Notepad.yaml", "~$draft.yaml", "notes.txt"):
        (tmp_path / litter).write_bytes(b"\x00\x05")
    library = load_library([tmp_path])
    assert ([theme.id for theme in library.puzzle_sets], library.problems) == (["Notepad"], ())


def test_all_mistakes_are_listed_and_other_files_keep_working(load, tmp_path):
    (tmp_path / "good.yaml").write_text(PUZZLE, encoding="utf-8")
    library = load("title: T\npuzzles:\n  - {id: a, trick: 9C}\n  - {id: b, trick: 9C XX}\n")
    assert [problem.line for problem in library.problems] == [3, 4]
    assert list(library.puzzles) == ["one"]


@pytest.mark.parametrize(
    ("position", "goal", "solutions"),
    [
        ("trick: JH, hand: 9S JS 6C", "win", "9S JS"),
        ("trick: JH, hand: 9S JS 6C", "win-cheaply", "JS"),
        ("trick: JC, hand: QS 5D 7C", "throw-away", "5D QS"),
        ("hand: 7C 7D JC", "lead-seven", "7C 7C+7D 7D"),
        ("hand: JC JD 7C", "lead-unbeatable", "JC JC+JD"),
        ("hand: 7C KC 5D", "lead-unbeatable", "7C"),
        ("hand: 7C 7S 5D", "lead-unbeatable", "7C+7S"),
        ("hand: 8S 8D 5D", "bark", "8D+8S! 8S!"),
    ],
)
def test_every_play_that_meets_the_goal_is_right(load, position, goal, solutions):
    (found,) = load(lesson(f"kind: play, {position}, goal: {goal}")).lessons
    assert " ".join(found.steps[0].solutions(())) == solutions


def test_the_guides_examples_pass_the_check(load):
    docs = Path(__file__).parents[2] / "docs"
    guide = "".join((docs / name).read_text("utf-8") for name in ("content.md", "reference.md"))
    examples = re.findall(r"```yaml\n(title:.*?)```", guide, re.DOTALL)
    assert [load(example).problems for example in examples] == [()] * 5
