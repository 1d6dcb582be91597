"""A script for Pyodide: finds which modules the first pages need, and which the bots do.

Having loaded them all, it also keeps their dataclasses' code for sitecustomize.py.
"""

import json
import marshal
import sys
from collections.abc import Callable, Iterable
from importlib.machinery import FrozenImporter
from pathlib import Path

from pore.static.start import start


class _Recorder:
    """Records every import, even one that is tried and given up, like PyYAML's compiled part."""

    def __init__(self) -> None:
        self.names = set(sys.modules)

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        self.names.add(name)

    def after(self, steps: Iterable[Callable[[], object]]) -> list[str]:
        for step in steps:
            step()
        return [name for name in sorted(self.names) if not FrozenImporter.find_spec(name)]


def main() -> None:
    sys.meta_path.insert(0, recorder := _Recorder())
    start("en")
    from pore.screens.warm_up import numpy_steps, page_steps
    from pore.static.host import static_site

    needed = [recorder.after(page_steps(static_site(), "en")), recorder.after(numpy_steps())]
    Path("/work/needed.json").write_text(json.dumps(needed))
    at_start = sys.modules["sitecustomize"]
    Path(at_start.KEPT_FILE).write_bytes(marshal.dumps(at_start.compiled))


if __name__ == "__main__":
    main()
