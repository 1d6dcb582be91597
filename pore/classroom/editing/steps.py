"""A draft's steps as plain data: how each kind begins, and what goes with a changed choice."""

import secrets

from pore.content.relative_fields import judged_game
from pore.content.steps import WinnerStep
from pore.engine.notation import write_trick
from pore.engine.rules import unusual
from pore.family.rankings import rankings

from .file_data import Data, list_at, list_key, put, steps_of, value_at, with_steps, word_at

_BLANK: dict[str, Data] = {
    "winner": {"trick": ""},
    "explain": {},
    "play": {"hand": "", "goal": "win"},
    "allowed": {"hand": "", "play": ""},
    "count": {"ask": "counters", "tricks": ["5", "2"]},
    "order": {"cards": ""},
    "sort": {"cards": "", "into": ["trump", "other"]},
    "quiz": {"options": [{}, {}]},
    "relative": {"game": "brus", "trick": ""},
}
_PUZZLE_KINDS = ("winner", "play", "allowed", "count", "relative")
_USUAL_FIGURES = {"tricks": ["5", "2", "1"], "counters": ["4", "6", "3"]}
_FIGURES_ASKED = {"counters": ("tricks",), "left": ("tricks", "counters"), "score": ("counters",)}


def kinds_for(data: Data) -> tuple[str, ...]:
    """Gives the kinds of step that can be added to this file from scratch."""
    return tuple(_BLANK) if list_key(data) == "steps" else _PUZZLE_KINDS


def kind_of(step: Data) -> str:
    return word_at(step, "kind") or "winner"


def new_id() -> str:
    """Makes a random id, so that files do not clash and a deleted step's id never returns."""
    return f"step-{secrets.token_hex(4)}"


def blank_step(kind: str) -> Data:
    """A question begins without badges, since they would often answer it."""
    badges = {} if kind == "explain" else {"badges": "false"}
    return {"id": new_id(), "kind": kind, **_BLANK[kind], **badges}


def step_of_trick(puzzle: WinnerStep) -> Data:
    house = {name: str(is_on).lower() for name, is_on in unusual(puzzle).items()}
    return blank_step("winner") | {"trick": write_trick(puzzle.trick)} | house


def with_ids(data: Data) -> Data:
    """Gives every step an id of its own, since a tap names its step by id."""
    steps: dict[str, Data] = {}
    for step in steps_of(data):
        name = step.get("id")
        name = name if name and isinstance(name, str) and name not in steps else new_id()
        steps[name] = step | {"id": name}
    return with_steps(data, list(steps.values()))


def game_at(step: Data, path: str) -> str | None:
    """Gives the id of the relative named at `path`, if its tricks can be judged."""
    name = value_at(step, path)
    return judged_game(name) if name and isinstance(name, str) else None


def figures_asked(step: Data) -> tuple[str, ...]:
    """Names the lists of numbers that a `count` step is about. With none, it is about a trick."""
    return _FIGURES_ASKED.get(word_at(step, "ask"), ())


def reset(step: Data, path: str, value: object) -> Data:
    """Changes what is asked, and drops the stated answer, which the engine can work out anew."""
    return dict(put(put(step, path, value), "answer", None))


def with_choice(step: Data, key: str, value: str) -> Data:
    step = reset(step, key, value or None)
    if key == "game":
        wanted = rankings()[value].chosen_suits
        return dict(put(step, "chosen", "HS"[:wanted] or None))
    return _with_subjects(step, key) if kind_of(step) == "count" else step


def _with_subjects(step: Data, changed: str) -> Data:
    asked = figures_asked(step)
    had = len(list_at(step, "tricks") or list_at(step, "counters"))
    sides = 3 if word_at(step, "table") == "three" or (changed == "ask" and had == 3) else 2
    for key, usual in _USUAL_FIGURES.items():
        figures = list_at(step, key)
        if key == "counters" and changed == "ask":  # A game ends with one side at none.
            figures = ["0"] if asked == ("counters",) else []
        step = put(step, key, [*figures, *usual[len(figures) :]][:sides] if key in asked else None)
    return dict(put(step, "trick", None if asked else value_at(step, "trick") or ""))
