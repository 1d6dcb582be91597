"""What it costs to save a pause in typing, as a draft grows: python -m benchmarks.editor

Each figure is the median CPU time of a whole message, from its arrival to its reply as JSON.
The baseline is a message that only draws the same screen again.
"""

import json
import time
from itertools import product
from statistics import median

from pore.classroom.editing.file_data import as_yaml
from pore.content.library import shipped_library
from pore.screens.session import Session
from pore.screens.visit import Site
from tests.shelves import in_editor

RUNS = 60
LENGTHS = (30, 100, 1000)


def draft_of(sort: str, length: int) -> bytes:
    steps = [
        {"id": f"s{number}", "kind": "winner", "trick": "7H JC KH 8S", "text": f"Trick {number}"}
        for number in range(length)
    ]
    return as_yaml({"title": "A long one", sort: steps})


def measure(sort: str, length: int) -> tuple[float, float, int]:
    """The milliseconds of a drawing and of a save, and the characters that a save stores."""
    tab = in_editor(draft_of(sort, length))
    typing = tab.go(f"{tab.href}&step=1").actions("edit-text")[0]
    session = Session(Site(shipped_library()))
    actions = [[], *([*typing, f"Word {run}"] for run in range(RUNS)), *[["redraw"]] * RUNS]
    changes, times, stored = tab.storage, [], 0
    for number, action in enumerate(actions, 1):
        message = {"session": session.id, "number": number, "seen": number - 1, "action": action}
        text = json.dumps(message | {"address": tab.href, "changes": changes})
        started = time.process_time()
        reply = session.answer(text)
        times.append(1000 * (time.process_time() - started))
        changes = {}
        if number == RUNS:
            stored = sum(len(written or "") for _, _, written in json.loads(reply)["writes"])
    return median(times[-RUNS:]), median(times[1:-RUNS]), stored


def main() -> None:
    print("Draft         Drawing  Saving and drawing  Stored")
    for sort, length in product(("steps", "puzzles"), LENGTHS):
        drawing, saving, stored = measure(sort, length)
        print(f"{length:4} {sort:7} {drawing:5.1f} ms {saving:16.1f} ms {stored:5} characters")


if __name__ == "__main__":
    main()
