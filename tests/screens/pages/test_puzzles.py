from random import Random

import pytest

from pore import judge
from pore.content.library import shipped_library
from pore.content.links import puzzle_params
from pore.language.words import LANGUAGES, words_in
from pore.training.generator import can_generate
from pore.training.progress.puzzle_log import mistakes
from pore.training.progress.rating import FIRST_RATING, puzzle_rating, rating_of
from tests.screens.practising import DAY, judge_trick, puzzle_on, solve, store_of, trick_on
from tests.tab import Tab

THEMES = shipped_library().puzzle_sets


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.id)
def test_a_theme_serves_its_composed_puzzles_in_order_and_then_fresh_ones(theme):
    tab = Tab(f"./puzzles?theme={theme.id}", language="fi")
    served = [puzzle_params(solve(tab)) for _ in theme.puzzles]
    assert served == [puzzle_params(puzzle) for puzzle in theme.puzzles]
    for _ in range(3 * any(map(can_generate, theme.rules))):
        assert set(solve(tab).rules_tested()) & set(theme.rules)


def test_a_theme_can_be_practised_at_one_difficulty():
    tab = Tab("./puzzles?mode=menu").tap("Hard").tap("Trumps")
    assert {len(p.trick) for _ in range(8) if (p := solve(tab)).kind == "winner"} == {4}


def test_only_the_first_attempt_is_rated_even_across_a_refresh():
    tab = Tab("./puzzles?theme=trumps")
    puzzle = puzzle_on(tab)
    first, second = (c for c in puzzle.choices(()) if c not in puzzle.solutions(()))
    after_miss = rating_of(store_of(tab.answer(first)))
    assert after_miss.value < FIRST_RATING
    tab = Tab("./puzzles?theme=trumps", tab.storage).answer(second).answer(puzzle.solutions(())[0])
    solve(tab.go("./puzzles?mode=mistakes"))
    assert rating_of(store_of(tab)) == after_miss


def test_the_mix_follows_the_learners_level():
    def last_ratings(miss):
        tab = Tab("./puzzles")
        return [puzzle_rating(solve(tab, miss=miss)) for _ in range(40)][-15:]

    assert sum(last_ratings(False)) / 15 > sum(last_ratings(True)) / 15 + 200


def test_a_mistake_waits_until_it_is_solved_at_the_first_attempt():
    tab = Tab("./puzzles")
    missed = solve(tab, miss=True)
    assert solve(tab.go("./puzzles?mode=mistakes"), miss=True) == missed
    assert len(mistakes(store_of(tab))) == 1
    assert solve(tab) == missed
    assert "No mistakes left" in tab.text()


def test_practise_asks_what_is_due_then_the_mistakes_and_then_the_mix_and_says_why():
    tab = Tab("./puzzles")
    put_off = puzzle_on(tab)
    missed = solve(tab.go("./puzzles?trick=9H-9S"), miss=True)
    tab.seconds_ahead = 2 * DAY
    assert "Time for a refresher on 1 rule. 1 puzzle to try again." in tab.go("./").text()
    assert "Practise Refresher: 1 left" in tab.tap("Practise").text()
    solve(tab)
    assert "Practise Second try: 1 left" in tab.text()
    assert solve(tab) == missed
    assert rating_of(store_of(tab)).count == 0
    assert "Practise Rating 700" in tab.text()
    assert solve(tab) == put_off
    assert rating_of(store_of(tab)).count == 1


def test_a_mistake_rests_and_does_not_take_away_the_puzzle_on_the_screen():
    tab = Tab("./puzzles")
    missed = solve(tab, miss=True)
    shown = puzzle_on(tab)
    assert "Practise Rating" in tab.text()
    tab.seconds_ahead = 11 * 60
    assert solve(tab) == shown
    assert solve(tab, miss=True) == missed
    assert "Practise Rating" in tab.text()


def test_the_puzzle_of_the_day_is_shared_and_keeps_a_streak():
    tab = Tab("./puzzles?mode=daily")
    today = solve(tab)
    assert today == puzzle_on(Tab("./puzzles?mode=daily"))
    tab.seconds_ahead = DAY
    assert solve(tab.send()) != today
    assert "streak: 2 days" in tab.text()
    tab.seconds_ahead = 3 * DAY
    solve(tab.send())
    assert "streak: 1 day" in tab.text()


def test_a_sprint_ends_on_time_charges_for_misses_and_keeps_the_best():
    tab = Tab("./puzzles?mode=sprint").tap("Start the clock")
    for _ in range(3):
        judge_trick(tab)
    tab.answer("0" if judge(trick_on(tab)).winner is None else "nobody")
    assert "−10 seconds" in tab.text("wrong")
    late = tab.tap("Continue").actions("answer")
    tab.seconds_ahead = 171
    for action in late:
        tab.send(*action)
    assert "3 right A new personal best!" in tab.text()
    assert "1 right Your best: 3" in judge_trick(tab.tap("Run again")).tap("Stop").text()


def test_a_link_to_a_composed_puzzle_brings_its_note_and_is_not_rated():
    tab = Tab("./puzzles?trick=ac-8s").answer("1")
    assert "no ordinary eight" in tab.text()
    assert rating_of(store_of(tab)).count == 0


def test_a_link_carries_house_rules():
    tab = Tab("./puzzles?trick=7H-KC-KS-JC&chain=1")
    assert "king chain" in tab.text()
    assert "Right!" in tab.answer("3").text()


@pytest.mark.parametrize(
    ("query", "english", "finnish"),
    [
        ("trick=10H-9C", "10H is not in Pore's pack", "10H ei kuulu Poreen pakkaan"),
        ("trick=9C", "two to four plays", "2–4 lyöntiä"),
        ("kind=play&trick=9C", '"hand" is missing', "”hand” puuttuu"),
        ("trick=" + "9C-" * 5000, "longer than 200", "yli 200 merkkiä"),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_link_opens_the_menu_with_its_cause(query, english, finnish):
    for language, cause in (("en", english), ("fi", finnish)):
        tab = Tab(f"./puzzles?{query}", language=language)
        assert words_in(language)("puzzles.broken-link") in tab.text("note")
        assert cause in tab.text("note")
        assert words_in(language)("mode.sprint.name") in tab.text()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "query", ["theme=gone", "mode=dance", "mode=drill&belief=ace-high", "mode=finding&belief=<b>"]
)
def test_a_link_to_nothing_opens_the_menu_and_says_only_that(query, language):
    tab = Tab(f"./puzzles?{query}", language=language)
    assert tab.text("note") == words_in(language)("puzzles.broken-link")
    assert words_in(language)("mode.sprint.name") in tab.text()


def test_someone_who_guesses_is_pointed_to_the_lessons_without_a_diagnosis():
    tab, chance, dialogs = Tab("./puzzles?theme=ranks&difficulty=3"), Random(1), []
    for _ in range(40):
        puzzle = puzzle_on(tab)
        if (guess := chance.choice(puzzle.choices(()))) not in puzzle.solutions(()):
            tab.answer(guess)
        dialogs.append(tab.answer(puzzle.solutions(())[0]).tap("Next puzzle").text(part="dialog"))
    assert ["first lesson" in dialog for dialog in dialogs if dialog] == [True]


@pytest.mark.parametrize(
    ("theme", "goal"), [("winning-plays", "win"), ("sure-plays", "win-surely")]
)
@pytest.mark.parametrize("difficulty", [1, 2, 3])
def test_a_theme_of_turns_goes_on_with_turns(theme, goal, difficulty):
    tab = Tab(f"./puzzles?theme={theme}&difficulty={difficulty}")
    assert goal in [solve(tab).goal for _ in range(8)]


def test_puzzles_on_the_relatives_leave_the_rating_and_the_review_alone():
    tab = Tab("./puzzles?theme=family")
    solve(tab, miss=True)
    assert not [key for key in tab.storage if key.startswith(("rating", "rule/", "belief/"))]


@pytest.mark.parametrize("pick", ["card", "nobody"])
def test_a_sprint_miss_marks_what_was_picked(pick):
    tab = Tab("./puzzles?mode=sprint").tap("Start the clock")
    while (winner := judge(trick_on(tab)).winner) is None:
        judge_trick(tab)
    loser = int(winner == 0)
    shown = trick_on(tab).split()[loser] if pick == "card" else "Nobody"
    marked = tab.answer(str(loser) if pick == "card" else "nobody").blocks(style="missed")
    assert shown in [block.get("card") or block.get("label") for block in marked]


def test_the_card_to_leave_out_is_marked_once_picked_and_no_badge_betrays_it():
    tab = Tab("./puzzles?kind=procedure&ask=pack&variant=5")
    assert not any("badge" in block for block in tab.blocks())
    for card, mark in (("6H", "missed"), ("3D", "wins")):
        assert [b["card"] for b in tab.answer(card).blocks(style=mark) if "card" in b] == [card]


def test_spent_buttons_beside_cards_make_room_for_the_verdict():
    tab = Tab("./puzzles?kind=procedure&ask=draw-order&variant=5").answer("right")
    assert tab.text("answers") == "The player on my right"


def test_a_hand_that_is_played_out_loses_its_caption():
    tab = Tab("./puzzles?kind=play&goal=lead-set&hand=7C-7S-7D")
    assert "Your hand" in tab.text("order")
    assert "Your hand" not in tab.answer(max(puzzle_on(tab).solutions(()), key=len)).text("order")
