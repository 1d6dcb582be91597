"""Starting the app."""

import errno
import os
import socket
from pathlib import Path

import click

from pore.content import CONTENT_VARIABLE
from pore.paths import APP

USUAL_PORTS = range(8501, 8601)


def serve(host: str, port: int | None, content: Path | None, *, open_browser: bool) -> None:
    port = _free_port(host, USUAL_PORTS if port is None else range(port, port + 1))
    if content:
        _add_content(content)
    from pore.server.server import run_server  # Streamlit is slow to import.

    run_server(APP, host, port, open_browser=open_browser)


def _add_content(folder: Path) -> None:
    """Read now, so that mistakes show before anyone visits. The app runs in this process."""
    from pore.content.library import served_library

    os.environ[CONTENT_VARIABLE] = str(folder)
    added = served_library().additions
    click.echo(f"Files added from {folder}: {len(added)}.")
    for addition in added:
        for old, new in addition.renamed.items():
            click.echo(f'{addition.path}: the id "{old}" is taken, so here it is "{new}".')


def _free_port(host: str, ports: range) -> int:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        with socket.socket(family) as probe:
            if os.name != "nt":  # On Windows this would share a port that is in use.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((host, port))
            except (OSError, TypeError) as error:
                if getattr(error, "errno", None) != errno.EADDRINUSE:
                    cause = getattr(error, "strerror", error)
                    raise click.ClickException(f"Cannot listen on {host}: {cause}.") from error
            else:
                return port
    raise click.ClickException(f"Port {ports[0]} is in use. Choose another with --port.")
