"""Values that the static edition's build has worked out, so that a browser need not.

Only that build writes such files, beside the package's own. Nothing of a user's is ever unpickled.
"""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

T = TypeVar("T")


def prepared(source: Path, work_out: Callable[[], T]) -> T:
    """Returns what the build kept for `source`, or else works it out now."""
    kept = source.with_suffix(".pickle")
    return cast(T, pickle.loads(kept.read_bytes())) if kept.exists() else work_out()


def keep_prepared(source: Path, value: object) -> None:
    source.with_suffix(".pickle").write_bytes(pickle.dumps(value))
