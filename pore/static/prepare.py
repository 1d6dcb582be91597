"""A script for Pyodide: reads our YAML once, and draws the pages that show while Python loads."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from pore.content.checking import check_file
from pore.content.library import SERVED, SHIPPED, check_files, load_library
from pore.language.words import LANGUAGES
from pore.paths import SHIPPED_CONTENT, TOP
from pore.prepared import keep_prepared
from pore.screens.address import Address
from pore.screens.warm_up import newcomers_screen
from pore.static.host import static_site
from pore.yaml_loading import read_yaml

_PACKAGE = TOP.parent
_OWN_CONTENT = TOP / "own"
_DRAWN_PAGES = ("", "rules", "family")
_VIEW_PARAMS = {"chapter", "game", "view"}  # Other parameters make endless addresses.


def _keep_yaml() -> None:
    for folder in ("language", "family/data", "content/plans"):
        for path in (_PACKAGE / folder).rglob("*.yaml"):
            keep_prepared(path, read_yaml(path))
            path.write_bytes(b"")  # Its folder is still listed for the files' names.


def _keep_libraries() -> None:
    """Stores the parsed content without proving it again.

    The tests have proven ours, and the build has already checked a teacher's.
    """

    check = partial(check_file, proves=False)
    shipped = load_library(SHIPPED_CONTENT, check)
    keep_prepared(SHIPPED, shipped)
    if _OWN_CONTENT.exists():
        keep_prepared(SERVED, list(check_files([_OWN_CONTENT], check)))


def _links(block: dict[str, Any]) -> Iterator[str]:
    if block.get("href", "").startswith("./"):
        yield block["href"]
    for child in block.get("children", ()):
        yield from _links(child)


def _drawn_screens(language: str) -> dict[str, dict[str, Any]]:
    """Follows the links among the pages that are only for reading."""
    site, screens = static_site(), {}
    waiting = [Address(page).href for page in _DRAWN_PAGES]
    for href in waiting:
        screens[href] = newcomers_screen(site, href, language)
        for address in map(Address.read, _links(screens[href]["body"])):
            is_wanted = address.page in _DRAWN_PAGES and address.params.keys() <= _VIEW_PARAMS
            if is_wanted and address.href not in waiting:
                waiting.append(address.href)
    return screens


def main() -> None:
    _keep_yaml()
    _keep_libraries()
    screens = {language: _drawn_screens(language) for language in LANGUAGES}
    Path("/work/screens.json").write_text(json.dumps(screens))


if __name__ == "__main__":
    main()
