"""The files that a browser fetches from us, and the page that names them."""

from functools import cache
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import urljoin

from pore.language.words import Words

from .dog_faces import dog_sheet
from .faces import sprite
from .german_faces import german_sprite

_WEB = Path(__file__).parent
_AS_THEY_ARE = ("modules/*.js", "fonts/*.woff2", "icon.*", "manifest.json", "forest.svg")
# Later ones overrule earlier ones.
_STYLES = (
    *("fonts", "base", "controls", "frame", "cards", "stage", "table", "table-life", "pages"),
    *("family-compare", "family-trick", "family", "own-files-and-printing", "sandbox", "teach"),
    *("practice", "course", "strategy", "real-cards", "friends", "presenter", "live-class"),
    *("editor", "forced-colours"),
)


@cache
def files() -> dict[str, bytes]:
    paths = sorted(path for pattern in _AS_THEY_ARE for path in _WEB.glob(pattern))
    return {
        **{path.relative_to(_WEB).as_posix(): path.read_bytes() for path in paths},
        "styles.css": b"\n".join((_WEB / f"styles/{name}.css").read_bytes() for name in _STYLES),
        "faces.svg": sprite().encode(),
        "dogs.svg": dog_sheet().encode(),
        "german.svg": german_sprite().encode(),
    }


@cache
def folder() -> str:
    """Relative to the home page. It is named for its contents, so browsers may keep it for ever."""
    return f"files/{sha256(b''.join(files().values())).hexdigest()[:12]}"


def filled(template: str, **values: str) -> str:
    text = (_WEB / template).read_text(encoding="utf-8")
    return Template(text).substitute(values, files=folder())


def page(words: Words, url: str, streamlits_scripts: list[str]) -> str:
    """What shows while the scripts load, and what link previews and search engines read."""
    scripts = (f"{folder()}/modules/streamlit.js", *streamlits_scripts)
    modules = (f"{folder()}/{name}" for name in files() if name.endswith(".js"))
    return filled(
        "page.html",
        language=words.language,
        title=escape(words("home.title")),
        description=escape(words("home.lead")),
        slow=escape(words("notice.slow")),
        url=escape(url),
        image=escape(urljoin(url, f"{folder()}/icon.png")),
        icon=files()["icon.svg"].decode(),
        scripts="\n".join(f'<script type="module" src="{each}"></script>' for each in scripts),
        modules="\n".join(f'<link rel="modulepreload" href="{each}">' for each in modules),
    )
