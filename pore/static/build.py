"""Building the static edition."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from pore.content.library import check_files, shipped_library
from pore.web.files import fingerprinted_folder, static_files

from .bundles import bundle, describe
from .drawn_pages import DrawnPage, draw_pages
from .folder import replace_build
from .html_pages import HtmlPages
from .programs import BuildError, check_node
from .python_files import PythonFiles, python_files
from .supplies import Supplies, credits, fetch_supplies

_SERVICE_WORKER = Path(__file__).with_name("service_worker.js")


def build(
    folder: Path,
    *,
    content: Path | None = None,
    server: str = "",
    address: str = "",
    report: Callable[[str], None] = print,
) -> None:
    """Builds the static edition in `folder`, or raises BuildError.

    `server` is the address of a server with rooms, and `address` is where `folder` will be
    published.
    """
    check_node()
    own_files = _checked_files(content, report) if content else {}
    supplies, web = fetch_supplies(report), static_files()
    web_folder = fingerprinted_folder(web)
    with TemporaryDirectory() as scratch:
        python = python_files(supplies, Path(scratch, "python"), own_files, server)
        drawn = draw_pages(python.screens, web, web_folder, Path(scratch, "web"))
    release, downloads = _release(supplies, python, drawn)
    release_folder = fingerprinted_folder(web | release)
    files = _within(web_folder, web) | _within(release_folder, release) | downloads
    pages = HtmlPages(web_folder, release_folder, drawn, address)
    top_files = {
        ".nojekyll": b"",  # GitHub Pages then publishes a branch as it is.
        "credits.txt": credits().encode(),
        **dict(pages.files()),
        "service-worker.js": _service_worker(files, pages),
    }
    replace_build(folder, files | top_files)


def _checked_files(content: Path, report: Callable[[str], None]) -> dict[str, bytes]:
    """Checks and gives the lesson and puzzle files. Nothing else in their folder is published."""
    library = shipped_library().adding(check_files([content]))
    if library.problems:
        mistakes = "\n".join(map(str, library.problems))
        raise BuildError(f"Nothing was built, because of these mistakes:\n{mistakes}")
    report(library.about_additions(content))
    top = content if content.is_dir() else content.parent
    paths = (addition.path for addition in library.additions)
    return {path.relative_to(top).as_posix(): path.read_bytes() for path in paths}


def _release(
    supplies: Supplies, python: PythonFiles, drawn: list[DrawnPage]
) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Returns the files that describe this release, and those that they name."""
    # Older servers do not know that a .mjs file is JavaScript.
    scripts = {
        f"{name}.js": (supplies.runtime / f"{name}.mjs").read_bytes()
        for name in ("pyodide", "pyodide.asm")
    }
    scripts_folder = fingerprinted_folder(scripts)
    runtime = bundle("runtime", {"wasm": (supplies.runtime / "pyodide.asm.wasm").read_bytes()})
    description = {
        "scripts": scripts_folder,
        "lock": json.loads((supplies.runtime / "pyodide-lock.json").read_bytes())["info"],
        "runtime": describe(runtime),
        "first": [describe(each) for each in python.first],
        "packages": [describe(each) for each in python.packages],
        "later": [describe(each) for each in python.later],
    }
    release = {"release.json": json.dumps(description).encode()}
    for language in python.screens:
        pages = (page for page in drawn if page.language == language)
        release |= {f"{language}-{n}.txt": page.html.encode() for n, page in enumerate(pages)}
    downloads = _within(scripts_folder, scripts)
    for parts in (runtime, *python.first, *python.packages, *python.later):
        downloads |= parts
    return release, downloads


def _within(folder: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _service_worker(files: Mapping[str, bytes], pages: HtmlPages) -> bytes:
    """Makes the service worker.

    Its text changes with any file, which is how a browser learns of a new release.
    """
    names = [name.removesuffix(".html") for name, _ in pages.files() if "/" not in name]
    release = {
        "name": pages.release_folder,
        "files": describe(files),
        "shell": pages.shell(),
        "pages": names,
    }
    return f"self.release = {json.dumps(release)};\n".encode() + _SERVICE_WORKER.read_bytes()
