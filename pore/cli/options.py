"""Options that more than one command takes."""

from pathlib import Path

import click

from pore.content import CONTENT_VARIABLE

content_option = click.option(
    "--content",
    type=click.Path(exists=True, path_type=Path),
    envvar=CONTENT_VARIABLE,
    show_envvar=True,
    metavar="DIR",
    help="A folder of your own lessons and puzzles, added for everyone.",
)
