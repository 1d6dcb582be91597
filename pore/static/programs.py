"""Running the programs that a build needs: Node, npm and pip."""

import subprocess
from pathlib import Path
from shutil import which

OLDEST_NODE = 18
_HOW_TO_GET_NODE = (
    f"Install Node.js {OLDEST_NODE} or later, with npm, and try again. "
    "Only building needs it: `pore` starts the app without."
)


class BuildError(Exception):
    """The build failed, and the text tells the person who is building what went wrong."""


def find_program(name: str) -> str:
    """Finds `node` or `npm`."""
    if (found := which(name)) is None:
        raise BuildError(
            f"Building needs Node.js, and `{name}` is not on the PATH. {_HOW_TO_GET_NODE}"
        )
    return found


def check_node() -> None:
    version = run("Asking Node.js for its version", find_program("node"), "--version").strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(
            f"The Node.js on the PATH is {version}, which is too old. {_HOW_TO_GET_NODE}"
        )


def run(task: str, *command: str | Path, given: str = "", cwd: Path | None = None) -> str:
    """Returns what the command prints. `task` names it in the error if it fails."""
    done = subprocess.run(
        command, input=given, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise BuildError(f"{task} failed:\n{done.stderr.strip()[-3000:]}")
    return done.stdout
