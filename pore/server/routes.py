"""What is served over HTTP: our own first page, and compressed files that browsers may keep."""

import gzip
import os
import re
from functools import cache
from html import escape
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import urljoin

import click
import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket
from streamlit import config

from pore.language.words import Words, language_of, words_in
from pore.rooms import ROOMS_VARIABLE
from pore.rooms.location import is_off
from pore.screens.address import Address
from pore.web.files import files, folder
from pore.web.first_page import Preview, first_page

from . import COPY_HEADER
from .capacity import tabs
from .copy_cookie import renew_cookie
from .hosts import host_name, is_our_host

# Streamlit would send its 2 MB of scripts uncompressed. Their names hold their fingerprints.
_STREAMLIT = Path(st.__file__).parent / "static"
_STREAMLITS_FOLDER = "files/streamlit"
_FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
_FIRST_PAGE = {"Cache-Control": "no-cache", "Vary": "Accept-Language", COPY_HEADER: "1"}


def routes() -> list[BaseRoute]:
    _streamlits_scripts()  # Without them the server must not start.
    base = _base_path()
    return [
        Route(f"{base}/", _page),
        Route(f"{base}/{{page}}", _page),
        Route(f"{base}/files/{{name:path}}", _file),
        WebSocketRoute(f"{base}/socket/taps", _taps),
    ]


def _base_path() -> str:
    return f"/{config.get_option('server.baseUrlPath').strip('/')}".rstrip("/")


async def _taps(socket: WebSocket) -> None:
    from .taps import converse  # It loads while the browser does.

    await converse(socket)


def _page(request: Request) -> Response:
    """Serves our first page, since Streamlit's has no room for our title, and loads 1 MB more."""
    preferred = re.split("[,;]", request.headers.get("Accept-Language", ""))[0]
    language = language_of(request.query_params.get("lang")) or language_of(preferred) or "en"
    words = words_in(language)
    if not is_our_host(request):
        return _refusal(words, words("refusal.unknown-host", name=host_name(request)), 403)
    if tabs.is_full:
        response = _refusal(words, words("refusal.many-tabs", most=tabs.most), 503)
        response.headers.update({"Refresh": "10", "Connection": "close"})
        return response
    url, name = str(request.url), request.path_params.get("page", "")
    preview = Preview.of(words, name, url, urljoin(url, folder()))
    scripts = (f"{folder()}/modules/streamlit.js", *_streamlits_scripts())
    head = "\n".join(f'<script type="module" src="{each}"></script>' for each in scripts)
    response = HTMLResponse(first_page(words, preview, folder(), head), headers=_FIRST_PAGE)
    is_for_guest = Address.read(f"?{request.url.query}").asks_for_guest
    if not (is_for_guest or is_off(os.environ.get(ROOMS_VARIABLE, ""))):
        renew_cookie(request, response, f"{_base_path()}/")
    return response


def _refusal(words: Words, reason: str, status: int) -> Response:
    """Makes a page that fetches nothing more and opens no socket."""
    html = (
        f'<!DOCTYPE html><html lang="{words.language}"><title>Pore</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">'
        '<p style="max-width: 26em; margin: 30vh auto 0; padding: 16px; font: 17px/1.35 system-ui">'
        f"{escape(reason)}</p></html>"
    )
    return HTMLResponse(html, status, _FIRST_PAGE)


@cache
def _streamlits_scripts() -> list[str]:
    index = _STREAMLIT / "index.html"
    html = index.read_text(encoding="utf-8") if index.is_file() else ""
    if not (names := re.findall(r'"\./static/(js/.+?)"', html)):
        raise click.ClickException(
            f"Pore cannot find Streamlit {st.__version__}'s scripts in {index}. "
            "Install the version that requirements.txt names."
        )
    return [f"{_STREAMLITS_FOLDER}/{name}" for name in names]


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
    """Compresses a file once, where a middleware would do it again for each pupil."""
    return gzip.compress(_content(name), compresslevel=6)
