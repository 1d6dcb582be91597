import json
import time
import unicodedata
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from pore import Rule, Rules
from pore.belongings.carrying import export_file
from pore.content.library import shipped_library
from pore.language.words import LANGUAGES
from pore.play.match import Match
from pore.storage.store import Store
from pore.training.learner import Learner
from pore.training.practice.modes import Mix
from pore.training.progress.course import LessonRun
from pore.training.progress.file import ProgressFileError
from pore.training.progress.past_games import MOST_GAMES, note_ending, past_games
from pore.training.progress.rating import MOST_POINTS, rating_of
from pore.training.progress.review import memory_of
from tests.carrying import bring
from tests.extras import given, settings, st
from tests.screens.practising import DAY, solve, store_of
from tests.seated import random_record
from tests.tab import Tab

SAMPLES = Path(__file__).parents[2] / "samples"
FILE = (SAMPLES / "progress-1.yaml").read_text("utf-8")
LIBRARY = shipped_library()
TODAY = datetime(2027, 1, 1, tzinfo=UTC)


def imported(content):
    store = Store()
    bring(store, content.encode() if isinstance(content, str) else content)
    return store


def assert_is_the_sample(store, rating=(793, 6)):
    assert LessonRun(store, LIBRARY.lessons[0]).is_finished
    assert LessonRun(store, LIBRARY.lessons[1]).progress.passed == ("meet-them",)
    assert (rating_of(store).value, rating_of(store).count) == rating
    assert memory_of(store, Rule.SEVEN_LED).due.year >= 2026
    assert Learner(store, LIBRARY, TODAY).findings.open == ["trump-beats-seven"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_browser_storage_of_format_1_opens_whole(language):
    stored = json.loads((SAMPLES / "storage-1.json").read_text("utf-8"))
    tab = Tab("./progress", dict(stored), language=language)
    modes = ("mix", "mistakes", "review", "checkup", "sprint", "daily", "menu")
    for href in ("./", "./learn", "./learn?lesson=trumps", *(f"./puzzles?mode={m}" for m in modes)):
        assert tab.go(href).screen["notice"] is None
    assert stored.keys() <= tab.storage.keys()
    assert_is_the_sample(store_of(tab))


@pytest.mark.parametrize(
    "content",
    [
        FILE,
        FILE.encode("utf-8-sig"),
        FILE.encode("utf-16"),
        FILE.encode("cp1252"),
        FILE.replace("\n", "\r\n"),
        FILE.replace(" ", "\u00a0"),
        FILE.replace("records:", "Records:").replace("key:", "KEY:").replace("JC", "jc"),
        FILE.replace("7H", "7♥"),
        unicodedata.normalize("NFD", FILE),
    ],
    ids=range(9),
)
def test_a_file_of_format_1_opens_however_it_was_saved(content):
    assert_is_the_sample(imported(content))
    assert imported(content).entries == imported(FILE).entries


def test_export_and_import_carry_everything_and_importing_twice_changes_nothing():
    tab = Tab("./progress").upload("mine.yaml", FILE.encode()).tap("Export to a file")
    (exported,) = tab.downloads.values()
    other = Tab("./progress").upload("a.yaml", exported).upload("a.yaml", exported)
    assert other.storage == imported(FILE).entries != {}


def test_an_import_adds_to_what_is_there():
    tab = Tab("./learn?lesson=sevens").answer("7S").tap("Continue")
    solve(tab.go("./puzzles?theme=sets"))
    tab.go("./progress").upload("mine.yaml", FILE.encode())
    assert_is_the_sample(store_of(tab), rating=(831, 7))
    assert "lesson/sevens" in tab.storage
    assert LIBRARY.puzzle_sets[0].puzzles[0].id in tab.storage["puzzles"]
    assert "pair-falls" in tab.storage["puzzles"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("content", "english"),
    [
        ("", "empty"),
        ("title: Sevens\n", "not a file that Pore has exported"),
        (FILE.replace("format: 1", "format: 99"), "newer version"),
        (FILE.replace("saved:", "svaed:"), "Line 3: the key “svaed” is unknown"),
        (FILE.replace("finished:", "finsihed:"), "“finsihed” is unknown"),
        (FILE.replace("was_right: true", "was_right: maybe"), "“was_right” is missing or"),
        (FILE.replace("lesson/trumps", "lesson/pack"), "“lesson/pack” is there twice"),
        (FILE.replace("key: rating", "key: settings"), "“settings” is unknown"),
        (FILE + "\tx: 1\n", "tab"),
        ("#" * 10_000_001, "larger than 10 MB"),
        (FILE.replace("  answers:\n", "  answers:\n" + "  - {trick: 9C AS}\n" * 99), "“answers”"),
        (FILE + "- {key: sprint}\n" * 1000, "more than 1000 records"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(content, english, language):
    tab = Tab("./progress", language=language).upload("bad.yaml", content.encode())
    assert (english if language == "en" else "ei tuotu") in tab.text(part="notice")
    assert tab.storage == {}


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.integers(0, len(FILE)), st.integers(0, 30), st.text(max_size=8))
def test_any_edit_of_a_file_gives_progress_or_our_own_error(start, length, text):
    try:
        store = imported(FILE[:start] + text + FILE[start + length :])
    except ProgressFileError:
        return
    assert Tab("./progress", store.entries).screen["notice"] is None


def test_resets_are_confirmed_and_erase_only_what_they_say():
    tab = Tab("./progress", imported(FILE).entries).send("set", "aid", "pictures")
    before = dict(tab.storage)
    tab.tap("Reset a lesson").tap("The pack").tap("Keep it").tap("Reset everything").tap("Keep it")
    assert tab.storage == before
    tab.tap("Reset a lesson").tap("The pack").tap("Yes, erase")
    assert before.keys() - tab.storage.keys() == {"lesson/pack"}
    assert list(tab.tap("Reset everything").tap("Yes, erase").storage) == ["settings"]


@pytest.mark.parametrize(
    ("text", "word"), [("{oops", "damaged"), ('{"format":99,"stars":5}', "newer version")]
)
def test_what_cannot_be_read_is_set_aside_and_survives_practice_and_a_reset(text, word):
    tab = Tab("./puzzles", {"rating": text})
    assert word in tab.text(part="notice")
    solve(tab)
    tab.go("./progress").tap("Reset everything").tap("Yes, erase").tap(
        "Save the data that was set aside"
    )
    assert list(tab.storage.values()) == [text]
    assert list(json.loads(tab.downloads["pore-set-aside.json"]).values()) == [text]


def test_progress_follows_ids_when_lessons_are_edited_and_reordered():
    tab = Tab("./learn?lesson=trumps").answer("8S").tap("Continue")
    trumps = LIBRARY.lessons[1]
    edited = trumps.model_copy(update={"steps": trumps.steps[::-1]})
    library = replace(LIBRARY, lessons=(*LIBRARY.lessons[2:], edited))
    run = LessonRun(store_of(Tab("./learn", tab.storage, library)), edited)
    assert (run.steps_passed, run.step) == (1, trumps.steps[-1])
    assert "Continue: The three trumps" in Tab("./", tab.storage, library).text()


def test_storage_stays_small_after_years_of_use():
    store, chance, sizes = Store(), Random(0), []
    for day in range(0, 5 * 365, 2):
        practice = Mix(Learner(store, LIBRARY, TODAY + timedelta(days=day)))
        sitting = practice.take_up()
        puzzle = practice.puzzle(sitting)
        choices = puzzle.choices(()) if chance.random() < 0.5 else puzzle.solutions(())
        practice.save(sitting, sitting.attempt.answered(puzzle, chance.choice(choices)))
        practice.go_on(sitting)
        if day % 20 == 0:
            game = random_record(Rules("four"), day)
            match = Match(line=game, made=len(game.moves), chosen=(0,))
            note_ending(store, match, TODAY + timedelta(days=day))
        sizes.append(sum(len(key + text) for key, text in store.entries.items()))
    assert len(past_games(store).games) == MOST_GAMES
    # A learner whose rating wanders up to the strategy puzzles keeps their longer links and ids.
    assert sizes[-1] < min(70_000, 1.25 * sizes[len(sizes) // 2])
    history = rating_of(store).history
    assert MOST_POINTS - 22 <= len(history) <= MOST_POINTS
    assert history[0].count == 1
    assert max(b.count - a.count for a, b in pairwise(history)) <= 8
    assert imported(export_file(store, TODAY.date())).entries.items() <= store.entries.items()


def test_a_browser_with_a_dead_clock_is_dated_by_the_server():
    tab = Tab("./puzzles")
    tab.seconds_ahead = -time.time()
    solve(tab)
    assert rating_of(store_of(tab)).history[0].day.year >= 2026


def test_a_guest_is_told_what_a_reset_erases_and_what_it_leaves():
    tab = Tab("./progress").tap("Guest mode")
    assert "is lost when you close this tab" in tab.text()
    warning = tab.tap("Reset everything").text(part="dialog")
    assert "as a guest" in warning
    assert "this browser" not in warning


def test_whoever_has_much_to_lose_is_told_how_to_keep_a_copy():
    tab = Tab("./puzzles")

    def is_reminded_after(puzzles):
        for _ in range(puzzles):
            solve(tab.go("./puzzles"))
        return "Keep a copy" in tab.go("./").text()

    assert not is_reminded_after(29)
    assert is_reminded_after(1)
    assert "seven days" in tab.text()
    tab.tap("Keep a copy").tap("Export to a file")
    assert not is_reminded_after(30)
    tab.seconds_ahead = 7 * DAY
    assert is_reminded_after(0)


def test_a_folded_chapter_counts_the_rules_in_it():
    tab = Tab("./progress", imported(FILE).entries)
    folds = [block for block in tab.blocks(style="mastery") if block.get("style") == "fold"]
    for title, *rows in (fold["children"] for fold in folds):
        levels = [row["children"][0]["children"][1]["text"].split(" · ")[0] for row in rows]
        learnt = sum(level in ("Learnt", "Solid", "Mastered") for level in levels)
        shaky = f" · {levels.count('Shaky')} shaky" * ("Shaky" in levels)
        assert title["text"].endswith(f" · {learnt}/{len(rows)} learnt{shaky}")
    assert "1 shaky" in tab.text("mastery")
