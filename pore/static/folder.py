"""Writing the built folder, without harming what else is in it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from .programs import BuildError

_LIST = "pore-files.json"  # It names what a build wrote, so that the next can replace just that.


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def replace_build(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes the files in their order, so that no page names one that is not yet there."""
    earlier = _earlier_files(folder)
    for name, content in files.items():
        path = folder / name
        if name not in earlier and path.exists() and path.read_bytes() != content:
            raise BuildError(f"{path} is not from an earlier build, so nothing was written.")
    write_files(folder, {_LIST: json.dumps(sorted(earlier | files.keys())).encode(), **files})
    for name in earlier - files.keys():
        (folder / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # It still holds something.
                (folder / parent).rmdir()
    write_files(folder, {_LIST: json.dumps(sorted(files)).encode()})


def _earlier_files(folder: Path) -> set[str]:
    if not (folder / _LIST).exists():
        return set()
    try:
        names = {str(name) for name in json.loads((folder / _LIST).read_bytes())}
    except (ValueError, TypeError) as error:
        raise BuildError(f"{folder / _LIST} is damaged. Build into an empty folder.") from error
    return {name for name in names if (folder / name).resolve().is_relative_to(folder.resolve())}
