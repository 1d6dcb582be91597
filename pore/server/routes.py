"""What is served over HTTP: our own first page, and compressed files that browsers may keep."""

import gzip
import re
from functools import cache
from mimetypes import guess_type
from pathlib import Path

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket
from streamlit import config

from pore.language.words import language_of, words_in
from pore.web.files import files, folder, page

from .room_changes import room_changes

# Streamlit would send its 2 MB of scripts uncompressed. Their names hold their fingerprints.
_STREAMLIT = Path(st.__file__).parent / "static"
_STREAMLITS_FOLDER = "files/streamlit"
_FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}


def routes() -> list[BaseRoute]:
    base = f"/{config.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    return [
        Route(f"{base}/", _page),
        Route(f"{base}/{{page}}", _page),
        Route(f"{base}/files/{{name:path}}", _file),
        Route(f"{base}/rooms/{{channel}}", room_changes),
        WebSocketRoute(f"{base}/socket/taps", _taps),
    ]


async def _taps(socket: WebSocket) -> None:
    from .taps import converse  # It loads while the browser does.

    await converse(socket)


def _page(request: Request) -> Response:
    """In place of Streamlit's, which loads fonts and styles that we never show."""
    preferred = re.split("[,;]", request.headers.get("Accept-Language", ""))[0]
    language = language_of(request.query_params.get("lang")) or language_of(preferred) or "en"
    html = page(words_in(language), str(request.url), _streamlits_scripts())
    return HTMLResponse(html, headers={"Cache-Control": "no-cache", "Vary": "Accept-Language"})


@cache
def _streamlits_scripts() -> list[str]:
    html = (_STREAMLIT / "index.html").read_text(encoding="utf-8")
    return [f"{_STREAMLITS_FOLDER}/{name}" for name in re.findall(r'"\./static/(js/.+?)"', html)]


def _file(request: Request) -> Response:
    name = f"files/{request.path_params['name']}"
    if name not in _served():
        return Response(status_code=404)
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(_content(name), 200, _FOR_EVER, guess_type(name)[0])
    headers = {**_FOR_EVER, "Content-Encoding": "gzip"}
    return Response(_compressed(name), 200, headers, guess_type(name)[0])


@cache
def _served() -> dict[str, bytes | Path]:
    theirs = _STREAMLIT.glob("static/*/*.*")
    return {
        **{f"{_STREAMLITS_FOLDER}/{path.parent.name}/{path.name}": path for path in theirs},
        **{f"{folder()}/{name}": content for name, content in files().items()},
    }


def _content(name: str) -> bytes:
    found = _served()[name]
    return found.read_bytes() if isinstance(found, Path) else found


@cache
def _compressed(name: str) -> bytes:
    """Once, where a middleware would do it again for each pupil of a class."""
    return gzip.compress(_content(name), compresslevel=6)
