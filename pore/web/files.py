"""The files that a browser fetches from us."""

from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from string import Template

from .dog_faces import dog_sheet
from .faces import sprite
from .german_faces import german_sprite

_WEB = Path(__file__).parent
_AS_THEY_ARE = (
    "modules/*.js",
    "fonts/*.woff2",
    "icon.svg",
    "icons/*.png",
    "manifest.json",
    "forest.svg",
)
# A later stylesheet overrules an earlier one.
_STYLES = (
    *("fonts", "base", "controls", "frame", "cards", "stage", "table", "table-life", "pages"),
    *("card-picker", "family-trick", "family", "own-files-and-printing", "sandbox", "teach"),
    *("practice", "course", "strategy", "real-cards", "friends", "presenter", "live-class"),
    *("family-slides", "lab", "editor", "forced-colours"),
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


def static_files() -> dict[str, bytes]:
    """The static edition has the same files, and a few that stand in for the server."""
    own = {f"static/{path.name}": path.read_bytes() for path in sorted(_WEB.glob("static/*.js"))}
    styles = files()["styles.css"] + (_WEB / "static/static.css").read_bytes()
    return {**files(), **own, "styles.css": styles}


def fingerprinted_folder(contents: Mapping[str, bytes]) -> str:
    """Gives a folder's path from the home page.

    It is named for its contents, so browsers may keep it for ever.
    """
    return f"files/{sha256(b''.join(contents.values())).hexdigest()[:12]}"


@cache
def folder() -> str:
    """Gives the folder from which the server edition serves `files`."""
    return fingerprinted_folder(files())


def filled(template: str, **values: str) -> str:
    return Template((_WEB / template).read_text(encoding="utf-8")).substitute(values)
