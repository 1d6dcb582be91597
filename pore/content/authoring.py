"""What an author starts from: two templates, and a JSON Schema for editors."""

import json
from pathlib import Path
from typing import Any

from pydantic.json_schema import models_json_schema

from pore.engine.rules import TABLES

from .lessons import Lesson
from .puzzles import PuzzleSet
from .steps.sort import GROUPS

LESSON_TEMPLATE, PUZZLES_TEMPLATE, SCHEMA = "my-lesson.yaml", "my-puzzles.yaml", "pore.schema.json"
STARTERS = (PUZZLES_TEMPLATE, LESSON_TEMPLATE, SCHEMA)

# An editor takes `title: 1426` for a number and `answer: no` for a switch. We read both as text.
_ANY_SCALAR = ["string", "number", "boolean"]
_SWITCH = {"enum": [True, False, "yes", "no"]}
_CHOICES = {"table": {"enum": list(TABLES)}, "into": {"items": {"enum": list(GROUPS)}}}


def starter(name: str) -> bytes:
    """Gives the contents of a file that is named in STARTERS."""
    if name == SCHEMA:
        return (json.dumps(schema(), indent=1, ensure_ascii=False) + "\n").encode()
    return (Path(__file__).parent / "templates" / name).read_bytes()


def schema() -> dict[str, Any]:
    """Makes the JSON Schema from the models, so that it cannot fall behind them."""
    _, made = models_json_schema([(Lesson, "validation"), (PuzzleSet, "validation")])
    models = made["$defs"]
    for model in models.values():
        for name, field in model.get("properties", {}).items():
            _loosen(field)
            field.update(_CHOICES.get(name, {}))
    for name in ("Lesson", "PuzzleSet"):
        models[name]["required"].remove("id")  # The file's name stands in.
    for name in ("BilingualText", "Move"):
        models[name] = {"anyOf": [{"type": _ANY_SCALAR}, models[name]]}
    models["Lesson"]["properties"]["steps"]["items"]["required"] = ["kind"]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A lesson or a set of puzzles for Pore",
        "type": "object",
        "if": {"required": ["steps"]},
        "then": {"$ref": "#/$defs/Lesson"},
        "else": {"$ref": "#/$defs/PuzzleSet"},
        "$defs": models,
    }


def _loosen(field: dict[str, Any]) -> None:
    field.pop("title", None)
    if field.get("type") == "string" and not field.keys() & {"enum", "const"}:
        field["type"] = _ANY_SCALAR
    elif field.get("type") == "boolean":
        del field["type"]
        field.update(_SWITCH)
    for choice in field.get("anyOf", ()):
        _loosen(choice)
