"""What a class's decisions give, with no database and no screen."""

import pytest

from pore.content.library import shipped_library
from pore.content.set_links import set_from_link
from pore.rooms.limits import RoomError
from pore.rooms.live_class.answers import StagedQuestion, voting
from pore.rooms.live_class.held_lessons import Score
from pore.rooms.live_class.own_pace import SetWork
from pore.rooms.live_class.report import ClassReport
from pore.rooms.live_class.state import CLASS, Stage, StageSet, class_in
from pore.rooms.live_class.teaching import asking_again, removing, renaming, setting_door
from pore.rooms.room import HOST, Joined, Room

STEPS = set_from_link("7D-JC-9H~AH-9H")  # The first play wins the first, and the second the other.
ASKED = StagedQuestion(STEPS[0], (), STEPS[0].choices(()), "puzzle")


def after(room, events):
    for event in events:
        room = event.apply(room)
    return room


def class_at(**stage):
    people = [Joined(token_hash=name, name=name) for name in ("Teacher", "Aino", "Eero")]
    return after(Room("123456789", "", CLASS), [*people, StageSet(stage=Stage(**stage))])


def vote(room, member, choice):
    return voting(class_in(room), room.members[member], "q", choice, ASKED)


def test_the_first_vote_stands_and_none_is_taken_after_the_reveal():
    room = class_at(kind="slide", asks="q")
    assert vote(room, 1, "9") == []
    room = after(room, vote(room, 1, "1"))
    assert (class_in(room).vote_of(1, "q"), vote(room, 1, "0")) == ("1", [])
    revealed = StageSet(stage=Stage(kind="slide", answered=("q",)))
    with pytest.raises(RoomError) as refusal:
        vote(after(room, [revealed]), 2, "0")
    assert refusal.value.code == "too-late"


def test_work_that_is_set_again_starts_over_but_keeps_its_first_answers():
    def answered(room, choice):
        work = SetWork(room, room.members[1], shipped_library(), STEPS, lambda step, _: step.id)
        work.run.answer(choice)
        return after(room, work.events)

    room = answered(class_at(kind="task", asks="task"), "1")
    assert class_in(room).run_of(1).attempt.wrong == "1"
    room = answered(after(room, asking_again(room, "task", 0)), "0")
    assert class_in(room).run_of(1).attempt.misses == 0
    assert ClassReport.of(room).totals[1] == Score(right=0, asked=1)


def test_a_teachers_change_that_is_already_made_logs_nothing():
    room = class_at()
    for decide in (
        lambda room: renaming(room, 2, "aino"),
        lambda room: setting_door(room, is_open=False),
        lambda room: removing(room, 1),
    ):
        assert len(events := decide(room)) == 1
        assert decide(room := after(room, events)) == []
    assert [each.name for each in room.current_members] == ["Teacher", "aino 2"]
    assert removing(room, HOST) == []
