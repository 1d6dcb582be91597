"""Progress from several browsers and files adds up to the same, in whatever order it comes."""

from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from random import Random

import pytest
import yaml

from pore.belongings.carrying import export_file
from pore.content.library import shipped_library
from pore.storage.store import Store
from pore.training.diagnosis.findings import Finding, Findings, Judged, RecentAnswers
from pore.training.practice.modes import Streak
from pore.training.practice.sprint import Best
from pore.training.progress.course import LessonProgress, LessonRun
from pore.training.progress.file import kind_of_progress
from pore.training.progress.past_games import MOST_GAMES, PastGames
from pore.training.progress.puzzle_log import Mistakes, PuzzleLog, mistakes
from pore.training.progress.rating import Rating, rating_of
from pore.training.progress.review import Memory
from tests.carrying import bring
from tests.extras import given, settings, st
from tests.screens.practising import solve, store_of, take_checkup
from tests.tab import Tab

NOW = datetime(2027, 1, 1, tzinfo=UTC)
SAMPLE = (Path(__file__).parents[1] / "samples/progress-1.yaml").read_bytes()
BELIEF = "trump-beats-seven"
TRICKS = [f"{a}{s} {b}{t}" for a in "67" for b in "9AJ" for s in "CSHD" for t in "CSHD"]

# Few values, so that ties are common.
few = st.integers(0, 3)
days = st.integers(0, 20).map(lambda n: NOW.date() + timedelta(days=n))
moments = few.map(lambda n: NOW + timedelta(seconds=n))
ids = st.lists(st.sampled_from("abcd"), unique=True)


def record(required, **optional):
    return st.fixed_dictionaries(required, optional=optional)


def many(most, entry):
    """Often as many as are kept, and with or without stamps."""

    def entries(seed, size, is_stamped):
        chance = Random(seed)
        return [
            entry(chance) | {"at": chance.randint(1, 99)} if is_stamped else entry(chance)
            for _ in range(size)
        ]

    return st.builds(entries, st.integers(0, 99), st.sampled_from([0, 1, 3, most]), st.booleans())


def point(chance):
    return {
        "count": chance.randint(1, 300),
        "day": NOW.date(),
        "rating": chance.randint(600, 900),
        "against": chance.choice([0, 800, -800]),
    }


def mistake(chance):
    link = "trick=" + chance.choice(TRICKS).replace(" ", "-")
    return {"link": link, "solved": chance.random() < 0.5}


def past_game(chance):
    return {
        "name": str(chance.randint(1, 50)),
        "at": 0,
        "day": NOW.date(),
        "table": chance.choice(["two", "alkort"]),
        "bot": chance.choice(["beginner", "steady"]),
        "outcome": chance.choice(["won", "lost"]),
    }


RECORDS = {
    PastGames: record({"games": many(MOST_GAMES, past_game)}),
    LessonProgress: record(
        {"passed": ids}, finished=st.booleans(), round=few, attempt=record({"done": ids})
    ),
    Memory: record(
        {
            "stability": st.integers(1, 3),
            "difficulty": st.just(5),
            "reviewed": moments,
            "due": moments,
            "was_right": st.booleans(),
        }
    ),
    Finding: record(
        {
            "status": st.sampled_from(["suspected", "open", "mended", "kept"]),
            "since": moments.map(datetime.date) | days,
        },
        run=few,
        at=few,
        told=st.booleans(),
    ),
    RecentAnswers: record(
        {"answers": many(60, lambda c: {"trick": c.choice(TRICKS), "picked": c.randint(0, 1)})}
    ),
    PuzzleLog: record({"tried": ids, "solved": ids}),
    Mistakes: record({"puzzles": many(80, mistake)}),
    Rating: record({"history": many(182, point)}, count=few, value=few),
    Streak: record(
        {"day": days, "days": few},
        earlier=st.lists(record({"day": days, "days": few}), max_size=14),
    ),
    Best: record({"best": few}),
}


@pytest.mark.parametrize("kind", RECORDS, ids=lambda kind: kind.__name__)
@settings(max_examples=80, deadline=None, derandomize=True)
@given(data=st.data())
def test_merging_is_commutative_associative_and_idempotent(kind, data):
    a, b, c = (kind.model_validate(data.draw(RECORDS[kind])) for _ in range(3))
    both = a.merged(b)
    assert both == b.merged(a)
    assert both.merged(c) == a.merged(b.merged(c))
    assert both.merged(both) == both.merged(a) == both


def file_of(tab):
    return export_file(store_of(tab), date.today())


def store_with(*files):
    store = Store()
    for file in files:
        bring(store, file)
    return store


def progress_in(store):
    return {key: text for key, text in store.entries.items() if kind_of_progress(key)}


def in_either_order(one, other):
    store = store_with(one, other)
    assert progress_in(store) == progress_in(store_with(other, one))
    return store


def without_new_fields(file):
    def stripped(value):
        if isinstance(value, dict):
            new = {"at", "against", "round", "earlier"} | ({"solved"} if "link" in value else set())
            return {key: stripped(each) for key, each in value.items() if key not in new}
        return list(map(stripped, value)) if isinstance(value, list) else value

    stored = Store()
    bring(stored, file)
    records = [
        {"key": key, **stored.read(key, kind).model_dump(mode="json", exclude_none=True)}
        for key in stored.entries
        if (kind := kind_of_progress(key))
    ]
    return yaml.safe_dump({"pore": "progress", "format": 1, "records": stripped(records)}).encode()


def before_and_after_mending():
    tab = take_checkup(Tab(), [BELIEF])
    morning = file_of(tab)
    assert mistakes(store_of(tab))
    for href in (f"./puzzles?mode=drill&belief={BELIEF}", "./puzzles?mode=mistakes"):
        tab.go(href)
        while tab.actions("answer"):
            solve(tab)
    return morning, file_of(tab)


def test_the_later_export_of_one_day_wins():
    morning, evening = before_and_after_mending()
    store = in_either_order(morning, evening)
    assert progress_in(store) == progress_in(store_with(evening))
    assert (Findings(store, NOW).of(BELIEF).status, mistakes(store)) == ("mended", ())


def test_an_older_releases_file_neither_reopens_a_belief_nor_brings_back_its_mistakes():
    morning, evening = before_and_after_mending()
    assert mistakes(in_either_order(without_new_fields(morning), evening)) == ()
    for later in (evening, without_new_fields(evening)):
        findings = Findings(in_either_order(without_new_fields(morning), later), NOW)
        assert findings.of(BELIEF).status == "mended"
        assert findings.estimate().beliefs[BELIEF] < 0.5


def test_a_belief_that_came_back_the_same_day_stays_open():
    _, evening = before_and_after_mending()
    tab = Tab("./puzzles?trick=7D-JC", store_with(evening).entries).answer("1")
    assert Findings(in_either_order(evening, file_of(tab)), NOW).open == [BELIEF]


def test_a_browsers_own_rating_and_chart_are_added_to_those_of_the_file():
    tab = Tab("./puzzles?theme=ranks")
    for _ in range(3):
        solve(tab, miss=True)
    own, theirs = rating_of(store_of(tab)), rating_of(store_with(SAMPLE))
    merged = rating_of(store_of(tab.go("./progress").upload("mine.yaml", SAMPLE)))
    assert merged.history == theirs.history + own.history
    assert own.value < merged.value < theirs.value
    assert f"From 700 to {merged.value} in 9 puzzles." in tab.text()
    solve(tab.go("./puzzles?theme=ranks"))
    later = rating_of(store_of(tab))
    assert later.count == 10
    assert rating_of(store_of(tab.go("./progress").upload("mine.yaml", SAMPLE))) == later


def test_a_few_puzzles_on_a_new_phone_do_not_replace_a_long_record():
    puzzle, long = Judged(trick="7D JC 9C KC").puzzle, Rating()
    for minute in range(400):
        long = long.after(puzzle, NOW + timedelta(minutes=minute), is_right=minute % 9 > 0)
    tomorrow = NOW + timedelta(days=1)
    merged = long.merged(Rating().after(puzzle, tomorrow, is_right=False))
    assert (merged.value, merged.count) == (long.after(puzzle, tomorrow, is_right=False).value, 401)


def test_a_streak_begun_in_a_new_browser_joins_the_old_one():
    old, today = Streak(day=NOW.date(), days=30), NOW.date() + timedelta(days=1)
    assert old.merged(Streak(day=today, days=1)).on(today) == 31
    after_a_gap = today + timedelta(days=1)
    assert old.merged(Streak(day=after_a_gap, days=1)).on(after_a_gap) == 1


def test_a_lesson_started_again_is_not_sent_back_to_its_end():
    lesson = shipped_library().lessons[0]
    tab = Tab("./learn?lesson=pack", store_with(SAMPLE).entries).send("restart-lesson")
    run = LessonRun(in_either_order(SAMPLE, file_of(tab)), lesson)
    assert (run.steps_passed, run.is_finished) == (0, True)
