"""What lesson and puzzle files cost to read or refuse: python -m benchmarks.content

Each case is read in a process of its own. Time is CPU time for the reading, without imports.
Memory is the process's peak, and `added` is its growth from before the reading.
"""

import json
import re
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pore.content.library import load_library
from pore.paths import SHIPPED_CONTENT
from tests.content.large_files import ACCEPTED, REFUSED

RUNS = 3


def copy_shipped(folder: Path, times: int) -> None:
    for copy in range(times):
        for path in (file for each in SHIPPED_CONTENT for file in each.glob("*.yaml")):
            text = re.sub(r"\bid: ", f"id: c{copy}-", path.read_text(encoding="utf-8"))
            (folder / f"c{copy}-{path.parent.name}-{path.name}").write_text(text, encoding="utf-8")


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    if (status := Path("/proc/self/status")).exists():  # There, ru_maxrss counts the parent too.
        peak = int(re.findall(r"VmHWM:\s*(\d+)", status.read_text())[0])
    return peak / 2 ** (20 if sys.platform == "darwin" else 10)


def measure(folder: Path) -> None:
    before, start = peak_megabytes(), time.process_time()
    library = load_library([folder])
    seconds, peak = time.process_time() - start, peak_megabytes()
    steps = sum(len(lesson.steps) for lesson in library.lessons)
    outcome = f"{steps} steps, {len(library.puzzles)} puzzles"
    if library.problems:
        outcome = library.problems[-1].message
    print(json.dumps([seconds, peak, peak - before, bool(library.problems), outcome]))


def report(name: str, folder: Path, *, refused: bool) -> None:
    command = [sys.executable, "-m", "benchmarks.content", str(folder)]
    runs = sorted(json.loads(subprocess.check_output(command)) for _ in range(RUNS))
    seconds, peak, added, was_refused, outcome = runs[RUNS // 2]
    print(
        f"{name:52}{seconds:6.2f} s {peak:4.0f} MB, added {added:5.1f}  {outcome[:60]}", flush=True
    )
    if was_refused != refused:
        sys.exit(f"That should have been {'refused' if refused else 'accepted'}.")


def main() -> None:
    for times in (1, 10):
        with tempfile.TemporaryDirectory() as folder:
            copy_shipped(Path(folder), times)
            report(f"{times} × the shipped content", Path(folder), refused=False)
    for name, text in (ACCEPTED | REFUSED).items():
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "case.yaml").write_text(text(), encoding="utf-8")
            report(name, Path(folder), refused=name in REFUSED)


if __name__ == "__main__":
    measure(Path(sys.argv[1])) if sys.argv[1:] else main()
