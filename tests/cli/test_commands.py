import json
import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner

from pore.cli import main


def pore(*arguments, stdin=None):
    return CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False)


def verdict(*arguments):
    found = json.loads(pore("judge", *arguments, "--json").stdout)
    return found["winner"], found["tricks"], found["counters"]


def test_judge_says_who_wins_and_cites_the_rules():
    lines = pore("judge", "7H JC KC").stdout.splitlines()
    assert lines[0] == "K♣ wins the trick."
    assert [line.split()[-1] for line in lines[1:]] == ["[seven-led]"] * 2 + ["[seven-feller]"]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["5H 7C KC"], (None, 0, 0)),
        (["8S!", "KH!", "JC"], (2, 1, 2)),
        (["7H KC KS JC"], (1, 1, 0)),
        (["7H KC KS JC", "--chain"], (3, 1, 0)),
        (["QH+QS 9C+5D"], (0, 2, 0)),
        (["QH+QS 9C+5D", "--no-worthless-sets-score"], (None, 0, 0)),
    ],
)
def test_judge_as_json(arguments, expected):
    assert verdict(*arguments) == expected


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["10H 9C"], "10H"),
        (["9C"], "two to four"),
        (["9C banana"], "banana"),
        (["9C KH!", "--no-last-seat-barks"], "KH! may not bark"),
    ],
)
def test_judge_refuses_bad_input_on_standard_error(arguments, cause):
    result = pore("judge", *arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_judge_answers_each_line_and_goes_on_after_a_bad_one():
    stdin = "\ufeff9C AS\r\n9C 9C\n\n".encode() + "pata 6, hertta Ä".encode("cp1252")
    result = pore("judge", "-", "--json", stdin=stdin)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [line.get("winner", "error") for line in lines] == [0, "error", "error", 1]
    assert result.exit_code == 1
    assert "line 2: 9C is played twice" in result.stderr


def test_check_lists_the_shipped_content():
    found = json.loads(pore("check", "--json").stdout)
    assert {"id": "pack", "title": "The pack", "exercises": 2} in found["lessons"]
    puzzle = next(each for each in found["puzzles"] if each["id"] == "seven-against-trumps")
    expected = {"trick": "7D JC KH 8S", "chain": False, "worthless_sets_score": True, "winner": 0}
    assert expected.items() <= puzzle.items()


def test_check_fails_on_a_wrong_answer_or_a_missing_file(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("title: T\npuzzles:\n  - id: a\n    trick: 7H JC\n    answer: JC\n")
    result = pore("check", str(path), str(tmp_path / "gone.yaml"))
    assert result.exit_code == 1
    assert "mine.yaml: line 5: the answer is JC, but 7H wins" in result.stderr
    assert "gone.yaml: cannot be read" in result.stderr


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = pore("--port", str(port), "--no-browser")
    assert result.exit_code == 1
    assert f"Port {port} is in use" in result.stderr


def imports_of(module):
    script = (
        f"import sys; before = set(sys.modules); import {module}; print(*set(sys.modules) - before)"
    )
    names = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    return {name.partition(".")[0] for name in names} - set(sys.stdlib_module_names)


def test_importing_pore_needs_the_standard_library_alone():
    assert imports_of("pore") == {"pore"}


def test_the_commands_start_without_streamlit():
    assert "streamlit" not in imports_of("pore.cli")
