"""Set up .venv in a checkout, then start the app or run the tests.

    python3 pore/bootstrap.py start [options of pore]
    python3 pore/bootstrap.py test [options of pytest]

It runs before anything is installed, so it imports nothing but the standard library.
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

# Each command has something to install and something to run.
COMMANDS = {
    "start": (".", ["-m", "pore"]),
    "test": (".[dev]", ["-m", "pytest", "-n", "auto", "--maxprocesses", "4", "--dist=worksteal"]),
    "install": (".[dev]", []),
}


def stamp_of(target: str) -> Path:
    """Gives the file that marks `target` as installed from the current requirements."""
    wanted = hashlib.sha256(target.encode() + bytes(ROOT))
    for name in ("pyproject.toml", "requirements.txt"):
        wanted.update((ROOT / name).read_bytes())
    return VENV / f"installed-{wanted.hexdigest()[:16]}"


def install(target: str) -> None:
    stamp = stamp_of(target)
    if stamp.exists() and PYTHON.exists():
        return
    print(f"Installing Pore's packages into {VENV} (needed once) ...", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Could not make .venv. On Debian and Ubuntu, install python3-venv first.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", target], cwd=ROOT):
        sys.exit("pip could not install the packages; its message is above.")
    stamp.touch()


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Pore needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if not arguments or arguments[0] not in COMMANDS:
        sys.exit(f"Usage: python3 pore/bootstrap.py {'|'.join(COMMANDS)} [options]")
    target, run = COMMANDS[arguments[0]]
    install(target)
    if not run:
        return
    command = [str(PYTHON), *run, *arguments[1:]]
    os.environ["PORE_COMMAND"] = f"{'py' if os.name == 'nt' else 'python3'} {sys.argv[0]} start"
    if arguments[0] == "test":
        os.chdir(ROOT)
        # pytest would hide what is being installed, and each of its workers would try again.
        subprocess.call([str(PYTHON), "-m", "tests.browser.prepare"])
    if os.name == "nt":  # Windows has no real exec.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
