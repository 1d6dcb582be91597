"""Programs that the tests need besides Python, and getting one from the system's packages."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path


def installed(names: Iterable[str]) -> str | None:
    """The path of the first of these programs that is on the PATH."""
    return next(filter(None, map(shutil.which, names)), None)


def from_system_packages(names: Sequence[str], choices: Iterable[Sequence[str]]) -> str | None:
    """Installs a program with apt, says so, and gives its path. None if that cannot be done.

    The program goes by any of `names`. Each choice is a list of packages, and they are tried in
    turn, since distributions name them differently.
    """
    if (apt := _apt()) is None:
        return None
    import fcntl  # Windows has neither this nor apt.

    # The tests run in several processes, and apt allows one at a time.
    with Path(tempfile.gettempdir(), f"pore-packages-{os.getuid()}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for packages in choices:
            if installed(names):
                break
            print(f"Installing {' and '.join(packages)} with apt-get ...", file=sys.stderr)
            subprocess.call([*apt, "update", "-qq"])
            subprocess.call([*apt, "install", "-y", "-qq", *packages], stdout=subprocess.DEVNULL)
    return installed(names)


def _apt() -> list[str] | None:
    """The command, if it can run without asking for a password."""
    if not shutil.which("apt-get"):
        return None
    command = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    if os.getuid() == 0:
        return command
    can_sudo = shutil.which("sudo") and not subprocess.call(["sudo", "-n", "true"])
    return ["sudo", "-n", *command] if can_sudo else None
