"""The `pore` command."""

import io
import os
import sys
from pathlib import Path

import click

from pore.rooms import ROOMS_VARIABLE
from pore.rooms.limits import RoomError
from pore.rooms.location import check_location

from .build import build_command
from .check import check_command
from .judge import judge_command
from .options import content_option
from .serve import USUAL_HOST, serve
from .template import template_command


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--port", type=click.IntRange(1, 65535), help="The port. Default: the first free one from 8501."
)
@click.option(
    "--host",
    default=USUAL_HOST,
    show_default=True,
    help="The address to listen on. 0.0.0.0 opens the app to your network.",
)
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@content_option
@click.option(
    "--rooms",
    envvar=ROOMS_VARIABLE,
    show_envvar=True,
    metavar="WHERE",
    help="Where classes and friends' tables are kept: a SQLite file, a PostgreSQL URL, or off. "
    "Default: a file in your data folder.",
)
@click.version_option(package_name="pore")
@click.pass_context
def main(
    context: click.Context,
    port: int | None,
    host: str,
    no_browser: bool,
    content: Path | None,
    rooms: str | None,
) -> None:
    """Learn Pore, the Finnish card game. Without a command, start the app."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal has the suit symbols.
    if context.invoked_subcommand is None:
        try:
            check_location(rooms or "")
        except RoomError as error:
            raise click.ClickException(str(error)) from None
        os.environ[ROOMS_VARIABLE] = rooms or ""  # The app runs in this process.
        serve(host, port, content, open_browser=not no_browser)


main.add_command(build_command)
main.add_command(judge_command)
main.add_command(check_command)
main.add_command(template_command)
