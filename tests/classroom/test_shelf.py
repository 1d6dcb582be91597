"""What the editor's actions do to a draft, without any screen."""

import weakref

import pytest

from pore.classroom.editing.file_data import as_yaml
from pore.classroom.shelf import removals
from pore.classroom.shelf.contents import checked_files
from pore.classroom.shelf.drafts import draft_at
from pore.classroom.shelf.items import MAX_ITEMS, items_on
from pore.classroom.shelf.open_draft import OpenDraft, write_text
from pore.classroom.shelf.starting import begin
from pore.engine.errors import PoreError
from pore.storage.store import TAB, Store
from tests.shelves import keep_file


def lesson(count=2):
    steps = [{"id": f"s{n}", "kind": "winner", "trick": "7H JC"} for n in range(count)]
    return {"title": "T", "steps": steps}


class Desk:
    """One tab with a draft open."""

    def __init__(self, store, key):
        self.store, self.key = store, key

    def at(self, index=None):
        return OpenDraft(self.store, draft_at(self.store, self.key), index)

    def write(self, part, text, path="text"):
        write_text(self.store, self.at().draft, part, path, "en", text)

    def hear(self, other):
        """As a browser passes on what another of its tabs has stored."""
        keys = self.store.entries.keys() | other.store.entries.keys()
        self.store.learn({k: other.store.entries.get(k) for k in keys if not k.startswith(TAB)})

    def in_use(self):
        return checked_files(self.store)[self.key].content


def opened(count=2):
    return Desk(store := Store(), begin(store, lesson(count), "a.yaml"))


def two_tabs():
    first = opened()
    return first, Desk(Store(first.store.entries), first.key)


def test_undo_and_redo_leave_what_another_tab_has_added():
    first, second = two_tabs()
    first.write("s0", "Mine")
    first.at(1).move_step(1, 0)
    second.hear(first)
    second.at().add_step("quiz")
    second.write("s1", "Theirs")
    first.hear(second)
    first.at().undo()
    first.at().undo()
    assert [step.get("text") for step in first.at().steps] == [None, "Theirs", None]
    first.at().redo()
    assert [step.get("text") for step in first.at().steps] == ["Mine", "Theirs", None]


def test_undo_passes_over_a_step_that_another_tab_has_since_changed():
    first, second = two_tabs()
    first.write("s0", "Mine")
    first.at().add_step("quiz")
    second.hear(first)
    second.write(second.at(2).part_id, "Theirs")
    first.hear(second)
    with pytest.raises(PoreError, match="another tab"):
        first.at().undo()
    first.at().undo()
    assert [step.get("text") for step in first.at().steps] == [None, None, "Theirs"]


def test_a_keystroke_writes_as_much_in_a_long_draft_as_in_a_short_one():
    def written(count):
        desk = opened(count)
        desk.store.take_writes()
        desk.write("s1", "Who wins?")
        desk.write("", "A title", "title")
        return [len(text) for text in desk.store.take_writes().values()]

    assert written(2) == written(1000)


def test_pupils_get_each_part_as_it_last_was_ready():
    desk = opened()
    desk.write("", "", "title")
    desk.at(0).change_part(desk.at(0).part | {"trick": "9C"})
    desk.at(0).add_step("quiz")
    desk.write("s1", "New")
    content = desk.in_use()
    assert not desk.at().draft.is_ready
    assert (content.title.en, content.steps[1].text.en) == ("T", "New")
    assert [str(step.verdict) for step in content.steps] == ["7H JC", "7H JC"]


def test_a_removed_draft_leaves_nothing_and_comes_back_with_its_last_keystroke():
    desk = opened()
    desk.write("s0", "Last")
    removals.remove(desk.store, desk.key)
    assert not [key for key in desk.store.entries if key.startswith(("shelf/", "shelf-edit/"))]
    removals.undo(desk.store, desk.key)
    assert desk.in_use().steps[0].text.en == "Last"


def test_a_full_lesson_and_a_full_shelf_refuse_more_and_lose_nothing():
    desk = opened(1000)
    with pytest.raises(PoreError, match="1000"):
        desk.at().add_step("quiz")
    for _ in range(MAX_ITEMS - 1):
        begin(desk.store, lesson(), "a.yaml")
    with pytest.raises(PoreError, match="no room"):
        begin(desk.store, lesson(), "a.yaml")
    assert all(file.content for file in checked_files(desk.store).values())


def test_tabs_share_a_checked_upload_but_only_while_one_of_them_holds_it():
    first = Store()
    keep_file(first, "a.yaml", as_yaml(lesson(2)))
    keep_file(first, "b.yaml", as_yaml(lesson(2)))
    second = Store(first.entries)
    (a, b), (same_a, _) = (checked_files(each).values() for each in (first, second))
    assert a.content is same_a.content
    assert (a.content.id, b.content.id) == ("a", "b")
    keep_file(second, "a.yaml", as_yaml(lesson(3)))
    assert [len(each.content.steps) for each in checked_files(second).values()] == [3, 2]
    held = weakref.ref(next(iter(items_on(first).values())).checked_upload)
    del first, second
    assert held() is None
