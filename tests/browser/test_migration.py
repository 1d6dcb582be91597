import json
from pathlib import Path

from tests.browser.test_progress import stored
from tests.browser.test_storage import FILL

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "drafts-1.json").read_text("utf-8"))
OLD = {"own/mine.yaml": SAMPLE["own/mine.yaml"]}
MAKE_ROOM = """() => {
  for (const key of Object.keys(localStorage))
    if (key.startsWith("filler")) delete localStorage[key];
}"""


def test_a_full_storage_keeps_the_old_record_until_there_is_room_for_the_new(new_learner):
    learner = new_learner().open("/rules")
    learner.page.evaluate(
        "([key, text]) => localStorage['pore/' + key] = text", *map(list, OLD.items())
    )
    learner.page.evaluate(FILL)
    learner.open("/learn")
    assert stored(learner) == OLD
    assert "Mine" in learner.open("/teach?view=own").text(".p-own-file")
    learner.page.evaluate(MAKE_ROOM)
    assert "Mine" in learner.open("/teach?view=own").text(".p-own-file")
    assert {key.partition("/")[0] for key in stored(learner)} & {"own", "shelf"} == {"shelf"}
