"""A script for Pyodide: finds which library files the first pages need, and which the bots do."""

import json
import sys
from pathlib import Path

from pore.screens.warm_up import numpy_steps, page_steps
from pore.static.host import static_site


def _loaded_files() -> list[str]:
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return sorted(
        file.removeprefix("/libraries/") for file in files if file.startswith("/libraries/")
    )


def main() -> None:
    loaded = []
    for steps in (page_steps(static_site(), "en"), numpy_steps()):
        for step in steps:
            step()
        loaded.append(_loaded_files())
    Path("/work/loaded.json").write_text(json.dumps(loaded))


if __name__ == "__main__":
    main()
