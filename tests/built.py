"""The static edition, built once for all the tests' processes."""

import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from tests.programs import from_system_packages, installed

ROOT = Path(__file__).resolve().parents[1]


def get_node():
    """Node and npm from the PATH, else from the system's packages. Never a skip."""
    if not (installed(["npm"]) or from_system_packages(["npm"], [("nodejs", "npm")])):
        raise RuntimeError(
            "The static edition's tests need Node.js and npm. Install them, as with "
            "`sudo apt-get install nodejs npm`."
        )


def built_once(tmp_path_factory, name, *options):
    # Each of pytest-xdist's processes has a folder of its own, inside the folder of this run.
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if own.name.startswith("popen-") else own) / name
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "service-worker.js").exists():
            get_node()
            command = [sys.executable, "-m", "pore", "build", folder, *options]
            subprocess.run(command, cwd=ROOT, check=True)
    return folder
