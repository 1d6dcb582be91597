from pathlib import Path

import pytest

from pore.content.authoring import LESSON_TEMPLATE, PUZZLES_TEMPLATE, starter
from pore.content.checking import check_file
from pore.content.document import MAX_BYTES, MAX_MISTAKES, parse_document
from pore.language.words import words_in
from tests.content.large_files import LESSON, PUZZLES, REFUSED, WIDE_DEAL, laughs, many, puzzles
from tests.extras import given, settings, st

SAMPLES = [starter(LESSON_TEMPLATE), starter(PUZZLES_TEMPLATE)]
SAMPLES.append(f"{LESSON}- {{id: d, {WIDE_DEAL.replace('5C 5S 5H', '5C 9S 9H')}}}\n".encode())
PIECES = [*"[]{}:,-#&*!?|>'\"%\t\n", "<<: ", "---\n", "&a ", "*a", "kind: ", "10", "-1", "8S!", "ä"]
SEEDED = settings(max_examples=250, derandomize=True, deadline=None, database=None)


def check(text):
    return check_file(Path("mine.yaml"), text.encode() if isinstance(text, str) else text)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "#" * (MAX_BYTES + 1), "larger than 2 MB"),
        (lambda: "".join(" " * n + "a:\n" for n in range(30)), "nested more than 20"),
        (
            lambda: "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30)),
            "nested",
        ),
        (laughs, "aliases expanded"),
        (REFUSED["a 1 MB text, aliased 1,000 times"], "aliases expanded"),
        (lambda: many(PUZZLES + "- id: a\n", "  k#: x\n", 600), "more than 500 values"),
        (lambda: many(LESSON, "- {id: s#}\n", 1001), "at most 1000"),
        (lambda: f"{PUZZLES}- {{id: a, trick: 9C 9S, note: {'x' * 10_001}}}", "than 10000 char"),
        (REFUSED["a set of 500,000 cards"], "than 400 char"),
        (REFUSED["1,000 scripted deals, each with many lines of play"], "3000 positions"),
        (lambda: "%TAG !a! b\n" * 1000 + "---\na: b", "YAML tag"),
    ],
)
def test_past_a_limit_the_refusal_names_it(make, cause):
    file = check(make())
    assert file.content is None
    assert [cause in problem.message for problem in file.problems] == [True]


def test_a_file_of_a_megabyte_is_read():
    text = many(PUZZLES, f"- {{id: p#, trick: 7H JC, note: {'word ' * 200}}}\n", 1000)
    assert len(text) > 1_000_000
    assert len(check(text).content.puzzles) == 1000


def test_a_flood_of_mistakes_is_cut_off_and_says_so():
    problems = check(puzzles(2000).replace("7H", "XX")).problems
    assert len(problems) == MAX_MISTAKES + 1
    assert "more than 500 mistakes" in problems[-1].message


def test_aliases_and_merge_keys_mean_what_they_do_in_yaml():
    text = b"a: &a {x: 1, y: 2}\nb: &b {y: 3, z: 4}\nc: {x: 0, <<: [*a, *b]}\nd: *b\n"
    data = parse_document(text).data
    assert (data["c"], data["d"]) == ({"x": "0", "y": "2", "z": "4"}, {"y": "3", "z": "4"})


@st.composite
def mutated_files(draw):
    raw = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(raw)))
        piece = draw(st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=3))
        raw = raw[:start] + piece + raw[start + draw(st.integers(0, 12)) :]
    return raw


@SEEDED
@given(st.binary(max_size=200) | mutated_files())
def test_any_bytes_give_content_or_our_own_problems(raw):
    file = check(raw)
    assert (file.content is None) == bool(file.problems)
    for problem in file.problems:
        assert str(problem).isprintable()
        assert problem.tell(words_in("fi"))
