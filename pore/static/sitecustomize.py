"""Pyodide runs this as it starts, so that dataclasses find their methods already compiled.

`dataclasses` writes the methods of each class as text and hands that to `exec`, and compiling
it all would be a fifth of our start. The build keeps the code of every text that it meets.
"""

import dataclasses
import marshal
from typing import Any

KEPT_FILE = __file__.rpartition("/")[0] + "/dataclass-methods.bin"

try:
    with open(KEPT_FILE, "rb") as kept:  # noqa: PTH123  (pathlib is not needed this early.)
        compiled: dict[str, bytes] = marshal.load(kept)
except FileNotFoundError:  # The build has not written it yet.
    compiled = {}


def _exec_compiled(text: str, *namespaces: Any) -> None:
    if text not in compiled:
        compiled[text] = marshal.dumps(compile(text, "<dataclass>", "exec"))
    exec(marshal.loads(compiled[text]), *namespaces)


dataclasses.exec = _exec_compiled  # type: ignore[attr-defined]
