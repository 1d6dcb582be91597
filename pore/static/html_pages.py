"""The HTML files: one for each page of the app."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from urllib.parse import urljoin

from pore.language.words import LANGUAGES, Language, words_in
from pore.screens.address import Address
from pore.screens.pages import PAGES
from pore.web.first_page import Preview, first_page

from .drawn_pages import DrawnPage

_OPENING_WORDS = ("loading", "kept", "stalled", "cannot-run", "stopped")
# A server that does not answer /learn with learn.html sends the browser to learn/index.html.
_TO_THE_FILE = (
    r'location.replace(location.pathname.replace(/\/?(index\.html)?$/, ".html")'
    " + location.search + location.hash)"
)


@dataclass(frozen=True)
class HtmlPages:
    web_folder: str
    release_folder: str
    drawn: Sequence[DrawnPage]
    address: str  # of the published home page, if it is known

    def files(self) -> Iterator[tuple[str, bytes]]:
        for name in PAGES:
            yield f"{name or 'index'}.html", self._html(name, self._readable(name)).encode()
            if name:
                yield f"{name}/index.html", self._signpost(name).encode()
        yield "404.html", self.shell().encode()

    def shell(self) -> str:
        """Gives the empty page that an installed copy opens for any address."""
        return self._html("", "")

    def _preview(self, name: str, home: str = "") -> Preview:
        url = urljoin(self.address, name) if self.address else ""
        return Preview.of(words_in("en"), name, url, (self.address or home) + self.web_folder)

    def _signpost(self, name: str) -> str:
        return (
            '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n'
            f"{self._preview(name, '../').tags}\n<script>{_TO_THE_FILE}</script>\n"
            f'<a href="../{name}.html">{escape(self._preview(name).title)}</a>\n</html>\n'
        )

    def _readable(self, name: str) -> str:
        """Gives the page as drawn in advance.

        A browser without scripts also gets the page's other views, since they all share one file.
        """
        views = [
            each
            for each in self.drawn
            if each.language == "en" and Address.read(each.address).page == name
        ]
        if not views:
            return ""
        first, others = views[0], "".join(each.prose for each in views[1:])
        return (
            f'<div class="pore p-drawn" data-drawn="en {first.address}">{first.html}</div>'
            f'<noscript><div class="pore p-prose">{others}</div></noscript>'
        )

    def _html(self, name: str, readable: str) -> str:
        folder = self.web_folder
        swap = {f"./{folder}/modules/line.js": f"./{folder}/static/worker_line.js"}
        edition = {
            "release": self.release_folder,
            "drawn": [each.address for each in self.drawn if each.language == "en"],
            "words": {language: _opening_words(language) for language in LANGUAGES},
        }
        head = (
            f'<link rel="stylesheet" href="{folder}/styles.css">',
            f'<script type="importmap">{json.dumps({"imports": swap})}</script>',
            f'<script type="application/json" id="edition">{json.dumps(edition)}</script>',
            f'<script type="module" src="{folder}/static/launch.js"></script>',
            f'<script type="module" src="{folder}/static/start.js"></script>',
        )
        return first_page(words_in("en"), self._preview(name), folder, "\n".join(head), readable)


def _opening_words(language: Language) -> dict[str, str]:
    words = words_in(language)
    return {
        "title": words("home.title"),
        "lead": words("home.lead"),
        **{name: words(f"opening.{name}") for name in _OPENING_WORDS},
    }
