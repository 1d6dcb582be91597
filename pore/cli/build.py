"""pore build: the static edition."""

from pathlib import Path
from urllib.parse import urlsplit

import click

from .options import content_option


def _home_page(_: click.Context, __: click.Parameter, text: str | None) -> str:
    """Makes a web address end in a slash, so that a page's name can follow it."""
    if not (text := (text or "").strip()):
        return ""
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
    except ValueError as error:
        raise click.BadParameter(f"{error}.") from error
    if parts.scheme not in ("http", "https") or not parts.hostname or " " in parts.netloc:
        raise click.BadParameter("It must be a web address, such as https://example.org/pore/.")
    if parts.username:
        raise click.BadParameter("Every visitor would see the name and password in it.")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/"


@click.command("build")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@content_option
@click.option(
    "--server",
    metavar="URL",
    callback=_home_page,
    help="The address of a Pore server to link to for live classes and friends' tables.",
)
@click.option(
    "--address",
    metavar="URL",
    callback=_home_page,
    help="Where DIR will be published. Link previews need it for their picture.",
)
def build_command(folder: Path, content: Path | None, server: str, address: str) -> None:
    """Write Pore as plain files that any web server can publish. This needs Node.js."""
    from pore.static.build import build
    from pore.static.programs import BuildError

    try:
        build(folder, content=content, server=server, address=address, report=click.echo)
    except BuildError as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"Cannot write {error.filename}: {error.strerror}.") from error
    click.echo(f"Pore is in {folder}. Put that folder on any web server, at any path.")
