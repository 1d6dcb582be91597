"""What a draft can start from, besides nothing and the teacher's own files."""

from functools import cache
from pathlib import Path

from pore.content.checking import default_id
from pore.content.document import read_bytes, scan_document
from pore.content.lessons import Lesson
from pore.content.library import Library
from pore.paths import SHIPPED_CONTENT
from pore.storage.store import Store

from ..lab_set import LAB_SET_KEY, LabSet
from .drafts import DRAFTS, begin, new_key
from .plain import from_yaml


def begin_blank(store: Store, key: str, title: object) -> str:
    """`key` is "steps" for a lesson, or "puzzles"."""
    name = f"my-{new_key()}"
    return begin(store, {"id": name, "title": title, key: []}, f"{name}.yaml")


def begin_copy(store: Store, library: Library, key: str, name: str) -> str | None:
    """Of a file that the server has. Raises a PoreError."""
    served = {
        ("steps" if isinstance(each.content, Lesson) else "puzzles", each.content.id): each.path
        for each in library.additions
    }
    path = served.get((key, name)) or _shipped_paths().get((key, name))
    return begin(store, from_yaml(read_bytes(path)), f"{name}.yaml") if path else None


def adopt_lab_set(store: Store, untitled: str) -> None:
    """The lab once kept a set of its own. It becomes a draft."""
    collected = store.read(LAB_SET_KEY, LabSet)
    if collected is None:
        return
    if (collected.tricks or collected.title) and DRAFTS + collected.id not in store.entries:
        begin(store, collected.as_data(untitled), f"{collected.id}.yaml", collected.id)
    store.remove(LAB_SET_KEY)


@cache
def _shipped_paths() -> dict[tuple[str, str], Path]:
    paths = {}
    for key, folder in zip(("steps", "puzzles"), SHIPPED_CONTENT, strict=True):
        for path in folder.rglob("*.yaml"):
            heading = scan_document(path.read_bytes().partition(f"\n{key}:".encode())[0]).data
            assert isinstance(heading, dict)
            paths[key, heading.get("id") or default_id(path)] = path
    return paths
