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
    """Those that can be made from nothing."""
    return tuple(_BLANK) if list_key(data) == "steps" else _PUZZLE_KINDS


def kind_of(step: Data) -> str:
    return word_at(step, "kind") or "winner"


def new_id() -> str:
    """Puzzles in different files may not share one, and a deleted step's must not return."""
    return f"step-{secrets.token_hex(4)}"


def blank_step(kind: str) -> Data:
    """A question begins without badges, since they would often answer it."""
    badges = {} if kind == "explain" else {"badges": "false"}
    return {"id": new_id(), "kind": kind, **_BLANK[kind], **badges}


def step_of_trick(puzzle: WinnerStep) -> Data:
    house = {name: str(is_on).lower() for name, is_on in unusual(puzzle).items()}
    return blank_step("winner") | {"trick": write_trick(puzzle.trick)} | house


def with_ids(data: Data) -> Data:
    """A tap names its step by id, so each needs one of its own."""
    steps: dict[str, Data] = {}
    for step in steps_of(data):
        name = step.get("id")
        name = name if name and isinstance(name, str) and name not in steps else new_id()
        steps[name] = step | {"id": name}
    return with_steps(data, list(steps.values()))


def game_at(step: Data, path: str) -> str | None:
    """The id of a relative whose tricks can be judged."""
    name = value_at(step, path)
    return judged_game(name) if name and isinstance(name, str) else None


def figures_asked(step: Data) -> tuple[str, ...]:
    """The lists of numbers that a `count` step is about. Without any, it is about a trick."""
    return _FIGURES_ASKED.get(word_at(step, "ask"), ())


def reset(step: Data, path: str, value: object) -> Data:
    """A change to what is asked. A stated answer would be outdated, and the engine has its own."""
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
