"""The mistakes of one step are told together, and none that only follows from another."""

from pathlib import Path

import pytest

from pore.content.checking import check_file


def told(step):
    raw = f"title: T\nsteps:\n  - {{id: s, {step}}}\n".encode()
    return " | ".join(problem.message for problem in check_file(Path("a.yaml"), raw).problems)


@pytest.mark.parametrize(
    ("step", "culprits"),
    [
        ("kind: play, hand: 9H 4S QC, goal: wim", ["wim", "4S"]),
        ("kind: play, trick: 3D, hand: 9H 4S QC, goal: wim", ["wim", "3D", "4S"]),
        ("kind: play, trick: 3D, hand: 9H 4S QC, goal: win", ["3D", "4S"]),
        ("kind: play, trick: ZZ, hnad: 9H 4S QC, goal: win", ["ZZ", "hnad", "4S"]),
        ("kind: play, trick: JC, hand: 9H 5S QC, goal: win, badges: maybe", ["badges", "win"]),
        ("kind: allowed, hand: 9H 5S QC, play: JC, answer: perhaps", ["answer", "JC"]),
        ("kind: winner, trick: 7H 2C, teaches: [sevn-led]", ["sevn-led", "2C"]),
        # Whether the goal can be met is not known until the trick can be read.
        ("kind: play, trick: ZZ, hand: 5H 5S QC, goal: throw-away", ["ZZ"]),
        ("kind: play, hand: 9H 4S QC, goal: lead-seven", ["4S"]),
    ],
)
def test_each_mistake_of_a_step_is_told_once(step, culprits):
    messages = told(step).split(" | ")
    assert len(messages) == len(culprits)
    assert all(any(culprit in message for message in messages) for culprit in culprits)


@pytest.mark.parametrize("options", ["{text: A}, {text: B, why: W}", "{text: A}, {text: B}"])
def test_a_quiz_with_no_right_option_is_told_just_that(options):
    message = told(f"kind: quiz, text: Q, options: [{options}]")
    assert "right: true" in message
    assert "why" not in message


def test_a_wrong_option_needs_no_reason():
    assert told("kind: quiz, text: Q, options: [{text: A, right: true}, {text: B}]") == ""
