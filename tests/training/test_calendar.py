"""The review and the streak go by the learner's calendar, whatever the hour."""

from datetime import date, datetime, timedelta, timezone

import pytest

from pore import Rule
from pore.storage.store import Store
from pore.training.practice.modes import Streak
from pore.training.progress.review import memory_of, note_recall

NOON = datetime(2027, 1, 4, 12, tzinfo=timezone(timedelta(hours=2)))
TODAY = date(2027, 1, 10)


def after_reviews(hours_apart, count):
    store = Store()
    for number in range(count):
        now = NOON + timedelta(hours=hours_apart * number)
        note_recall(store, Rule.SEVEN_LED, now, is_right=True)
    return memory_of(store, Rule.SEVEN_LED)


@pytest.mark.parametrize("hours_apart", [21, 23.9, 24.1, 26])
def test_reviews_on_the_same_days_teach_as_much_at_any_hour(hours_apart):
    memory = after_reviews(hours_apart, 4)
    assert memory.stability == after_reviews(24, 4).stability > 4 * after_reviews(24, 1).stability


def test_reviews_within_one_day_count_once():
    assert after_reviews(2, 5) == after_reviews(2, 1)


@pytest.mark.parametrize(
    ("offsets", "days"),
    [([1], 6), ([2], 1), ([0], 5), ([-1], 5), ([-1, 0, -1, 0], 5), ([-3, -2, -1, 0, 1], 6)],
)
def test_only_a_new_day_lengthens_the_streak(offsets, days):
    streak = Streak(day=TODAY, days=5)
    for offset in offsets:
        streak = streak.played_on(today := TODAY + timedelta(days=offset))
    assert streak.on(today) == days


def test_yesterday_answered_after_today_joins_the_streak_up():
    today = TODAY + timedelta(days=2)
    broken = Streak(day=TODAY, days=5).played_on(today)
    assert broken.on(today) == 1
    assert broken.played_on(today - timedelta(days=1)).on(today) == 7


def test_a_streak_dated_far_ahead_by_a_wrong_clock_starts_again():
    streak = Streak(day=date(2031, 1, 1), days=1)
    assert streak.played_on(TODAY).played_on(TODAY + timedelta(days=1)).days == 2
