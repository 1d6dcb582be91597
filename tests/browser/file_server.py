"""A plain file server on loopback, which holds a built folder under a path."""

import gzip
import socket
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from threading import Thread
from urllib.parse import unquote, urlsplit

_compressed = lru_cache(maxsize=256)(gzip.compress)


class FileServer:
    """It answers /learn with learn.html, as static hosts do, unless it `is_bare`.

    A test may change `folder`, and set `interfere` to a function of the path, which may wait.
    If that returns a status, the file is not sent.
    """

    def __init__(self, folder, path="/school/pore", *, is_bare=False, compresses=False):
        self.folder, self.path, self.is_bare, self.compresses = folder, path, is_bare, compresses
        self.interfere = lambda path: None
        self.sent = []  # the path of each file that was sent
        self.port = 0

    def __enter__(self):
        self.start()
        self.url = f"http://127.0.0.1:{self.port}{self.path}"
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self._server.site, self._server.connections = self, set()
        self._server.handle_error = lambda *_: None  # A closed tab drops its downloads.
        self.port = self._server.server_port
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
        for connection in self._server.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def check_log(self):
        """It runs no Python of ours, so it has nothing to report."""

    def find(self, path):
        if not path.startswith(f"{self.path}/"):
            return None
        file = self.folder / path.removeprefix(f"{self.path}/")
        if path.endswith("/"):
            file = file / "index.html"
        elif not self.is_bare and file.with_name(f"{file.name}.html").exists():
            file = file.with_name(f"{file.name}.html")
        return file if file.exists() else None


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.server.connections.add(self.connection)
        site, address = self.server.site, urlsplit(self.path)
        path = unquote(address.path)
        file = site.find(path)
        if status := site.interfere(path):
            self._answer(status)
        elif file is None:
            page = b"" if site.is_bare else (site.folder / "404.html").read_bytes()
            self._answer(404, page, {"Content-Type": "text/html"})
        elif file.is_dir():
            self._answer(301, headers={"Location": address._replace(path=f"{path}/").geturl()})
        else:
            content, kind = file.read_bytes(), guess_type(file)[0] or "application/octet-stream"
            headers = {"Content-Type": kind}
            if site.compresses and kind != "application/octet-stream":
                content, headers["Content-Encoding"] = _compressed(content), "gzip"
            self._answer(200, content, headers)
            site.sent.append(path)

    def _answer(self, status, content=b"", headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
