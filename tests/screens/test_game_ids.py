"""Screens ask a game's description what differs, so a new game needs no change in them."""

import ast
from pathlib import Path

import pore.screens
from pore.family.facts import games

SCREENS = Path(pore.screens.__file__).parent
# Only a branch on the game would need one of these.
TELLING_NAMES = {"RelativeRules", "USUAL_GAME", "PORE"}


def named_in(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Constant) and node.value in games():
            yield node.value
        elif isinstance(node, ast.alias) and node.name in TELLING_NAMES:
            yield node.name


def test_no_screen_names_a_games_id():
    named = {
        path.relative_to(SCREENS).as_posix(): {*named_in(path)} for path in SCREENS.rglob("*.py")
    }
    assert {path: names for path, names in named.items() if names} == {
        "visit.py": {"pore"},  # This is the name of the command that starts the app.
        "lab/state.py": {"pore"},  # This is the name of a view of the lab, in its address.
        "pages/table/invitation.py": {"RelativeRules"},  # Its address can name only a relative.
    }
