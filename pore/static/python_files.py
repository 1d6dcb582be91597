"""The Python of the static edition, sorted into bundles by how soon it is needed."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pore.paths import SHIPPED_CONTENT

from .bundles import bundle
from .folder import write_files
from .supplies import Supplies

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parent
_NEVER_COPIED = ("__pycache__", "_top", "bootstrap.py", "cli", "server", "*.mjs", "*.woff2")
_PACKAGES = "site-packages/"
_FOR_PDFS = ".ttf"

Bundle = dict[str, bytes]


@dataclass(frozen=True)
class PythonFiles:
    first: list[Bundle]  # Python starts when it has these.
    packages: list[Bundle]  # The first screen needs these too.
    later: list[Bundle]
    screens: dict[str, dict[str, Any]]  # drawn in advance, by language and address


def python_files(
    supplies: Supplies, work: Path, own_files: Mapping[str, bytes], server: str
) -> PythonFiles:
    package = work / "site-packages" / "pore"
    _copy_package(package, own_files)
    (package / "static" / "settings.json").write_text(json.dumps({"server": server}))
    (later_list := package / "static" / "later-modules.txt").touch()
    supplies.compile(work)
    supplies.run_python("Reading the lessons", _HERE / "prepare.py", work)
    supplies.run_python("Trying the pages", _HERE / "trace.py", work)
    for_pages, for_bots = map(set, json.loads((work / "needed.json").read_bytes()))

    rest = _read_tree(supplies.libraries, supplies.libraries)
    libraries = {name: rest.pop(name) for name in list(rest) if _module_name(name) in for_pages}
    numpy = {name: rest.pop(name) for name in list(rest) if _module_name(name) in for_bots}
    later_modules = sorted(filter(None, map(_module_name, numpy | rest)))
    later_list.write_text("\n".join(later_modules))
    ours = _read_tree(package.parent, work)
    # No PDF is made before fpdf2 has arrived, so its fonts can come with it.
    rest |= {name: ours.pop(name) for name in list(ours) if name.endswith(_FOR_PDFS)}
    standard = {name: libraries.pop(name) for name in list(libraries) if _PACKAGES not in name}
    at_start = {name: ours.pop(name) for name in list(ours) if f"{_PACKAGES}pore/" not in name}
    return PythonFiles(
        first=[bundle("standard", standard), bundle("start", at_start)],
        packages=[bundle("libraries", libraries), bundle("pore", ours)],
        later=[bundle("numpy", numpy), bundle("rest", rest)],
        screens=json.loads((work / "screens.json").read_bytes()),
    )


def _copy_package(package: Path, own_files: Mapping[str, bytes]) -> None:
    """Lays the package out as a wheel does."""
    shutil.copytree(_PACKAGE, package, ignore=shutil.ignore_patterns(*_NEVER_COPIED))
    (package / "static" / "sitecustomize.py").rename(package.parent / "sitecustomize.py")
    for unused in ("web/modules", "web/static", "web/styles", "web/icons"):
        shutil.rmtree(package / unused)
    for folder in SHIPPED_CONTENT:
        shutil.copytree(folder, package / "_top" / folder.name)
    write_files(package / "_top" / "own", own_files)


def _read_tree(folder: Path, top: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(top).as_posix(): path.read_bytes() for path in files}


def _module_name(file: str) -> str | None:
    if not file.endswith((".pyc", ".so")):
        return None
    path = file.removeprefix("site-packages/").partition(".")[0]
    return path.removesuffix("/__init__").replace("/", ".")
