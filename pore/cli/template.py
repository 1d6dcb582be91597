"""`pore template`: files to start writing from."""

from pathlib import Path

import click


@click.command("template")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
def template_command(folder: Path) -> None:
    """Write a lesson, puzzles and a JSON Schema to start from."""
    from pore.content.authoring import SCHEMA, STARTERS, starter

    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name in STARTERS:
            path = folder / name
            if path.exists() and name != SCHEMA:
                click.echo(f"Kept {path}, which was there already.")
            else:
                path.write_bytes(starter(name))
                click.echo(f"Wrote {path}")
    except OSError as error:
        raise click.ClickException(f"Cannot write to {folder}: {error.strerror}.") from error
