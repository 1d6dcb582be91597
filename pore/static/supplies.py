"""Pyodide and the libraries: pinned, checked, compiled once, and kept in the user's cache."""

import os
import shutil
import sys
import tarfile
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256, sha512
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from platformdirs import user_cache_path

from .programs import BuildError, find_program, run

CACHE_VARIABLE = "PORE_BUILD_CACHE"
PYODIDE_VERSION = "314.0.8"
PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
PYTHON_VERSION = "3.14"
# PyYAML has no wheel for Pyodide, and works without its compiled part.
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")

_HERE = Path(__file__).parent
_WHEELS = _HERE / "wheels.txt"
_COMPILER = _HERE / "compiler.py"
_LAUNCHER = _HERE / "in_pyodide.mjs"
_RUNTIME_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_STANDARD_LIBRARY = "python_stdlib.zip"


@dataclass(frozen=True)
class Supplies:
    folder: Path

    @property
    def runtime(self) -> Path:
        return self.folder / "pyodide"

    @property
    def libraries(self) -> Path:
        """Gives the folder of the standard library's bytecode, with the wheels in site-packages."""
        return self.folder / "libraries"

    def run_python(self, task: str, script: Path, work: Path, *, is_compiled: bool = True) -> None:
        """Runs a script in Pyodide, where `work` is /work and the libraries are /libraries."""
        libraries = [self.libraries] if is_compiled else []
        run(task, find_program("node"), _LAUNCHER, self.runtime, script, work, *libraries)

    def compile(self, sources: Path) -> None:
        """Compiles inside Pyodide, since the bytecode must be that of its Python."""
        self.run_python("Compiling", _COMPILER, sources, is_compiled=self.libraries.exists())


def fetch_supplies(report: Callable[[str], None]) -> Supplies:
    cache = Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("pore"))
    recipe = b"".join(path.read_bytes() for path in (_WHEELS, _COMPILER, _LAUNCHER))
    pins = sha256(PYODIDE_SHA512.encode() + recipe)
    supplies = Supplies(cache / f"static-{pins.hexdigest()[:12]}")
    if not supplies.folder.exists():
        report(f"Fetching and compiling Pyodide and the libraries into {cache} (needed once) ...")
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as scratch:
            made = _make_supplies(Path(scratch))
            with suppress(OSError):  # Another build may have finished first.
                made.folder.rename(supplies.folder)
    return supplies


def _make_supplies(scratch: Path) -> Supplies:
    supplies, sources = Supplies(scratch / "supplies"), scratch / "sources"
    _fetch_pyodide(scratch, supplies.runtime)
    shutil.unpack_archive(supplies.runtime / _STANDARD_LIBRARY, sources)
    for wheel in _fetch_wheels(scratch / "wheels"):
        with ZipFile(wheel) as archive:
            archive.extractall(sources / "site-packages")
    supplies.compile(sources)
    sources.rename(supplies.libraries)
    return supplies


def _fetch_pyodide(scratch: Path, runtime: Path) -> None:
    name = f"pyodide@{PYODIDE_VERSION}"
    run("Fetching Pyodide", find_program("npm"), "pack", name, cwd=scratch)
    (package,) = scratch.glob("pyodide-*.tgz")
    if b64encode(sha512(package.read_bytes()).digest()).decode() != PYODIDE_SHA512:
        raise BuildError(f"What npm fetched as {name} has the wrong checksum, so it was not used.")
    runtime.mkdir(parents=True)
    with tarfile.open(package) as archive:
        for file in (*_RUNTIME_FILES, _STANDARD_LIBRARY):
            content = archive.extractfile(f"package/{file}")
            assert content is not None
            (runtime / file).write_bytes(content.read())


def _fetch_wheels(folder: Path) -> list[Path]:
    run(
        "Fetching the libraries with pip",
        *(sys.executable, "-m", "pip", "download", "--quiet", "--dest", folder),
        *("--require-hashes", "--requirement", _WHEELS, "--no-deps", "--only-binary", ":all:"),
        *("--python-version", PYTHON_VERSION, *(f"--platform={each}" for each in _PLATFORMS)),
    )
    return sorted(folder.glob("*.whl"))


def credits() -> str:
    """Names the others' software that a built folder holds."""
    pins = (line.partition(" ")[0] for line in _WHEELS.read_text().splitlines())
    libraries = "\n".join(pin.replace("==", " ") for pin in pins if "==" in pin)
    return (
        f"Pore runs here on Pyodide {PYODIDE_VERSION} (Mozilla Public License 2.0), "
        f"with Python {PYTHON_VERSION} (PSF License)\nand these libraries, compiled but unchanged. "
        "Their makers publish their sources, and their\nlicences are in the bundle named rest, "
        f"in each library's dist-info folder.\n\n{libraries}\n"
    )
