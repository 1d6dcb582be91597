"""The pages that people and search engines can read while Python loads."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .folder import write_files
from .programs import find_program, run


@dataclass(frozen=True)
class DrawnPage:
    language: str
    address: str
    top: str
    main: str
    prose: str

    @property
    def html(self) -> str:
        """Gives the page in the same frame that web/modules/main.js makes."""
        return f'<div class="p-top">{self.top}</div><div class="p-main">{self.main}</div>'


def draw_pages(
    screens: Mapping[str, Mapping[str, Any]], web: Mapping[str, bytes], folder: str, work: Path
) -> list[DrawnPage]:
    """Draws the screens as HTML, with the page's own scripts under Node.

    `screens` is keyed by language and address, and `web` holds the files that will be in `folder`.
    """
    write_files(work, {**web, "package.json": b'{"type": "module"}'})
    places = [(language, address) for language in screens for address in screens[language]]
    given = json.dumps([screens[language][address] for language, address in places])
    script = Path(__file__).with_name("to_html.mjs")
    drawn = run("Drawing the pages", find_program("node"), script, work, folder, given=given)
    return [
        DrawnPage(*place, **page) for place, page in zip(places, json.loads(drawn), strict=True)
    ]
