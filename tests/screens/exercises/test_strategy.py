from dataclasses import replace
from io import BytesIO
from urllib.parse import urlencode

import pytest

from pore.content.library import shipped_library
from pore.content.links import address_params, puzzle_from, puzzle_params
from pore.content.steps.best import sure_gain
from pore.content.steps.deal import GO_ON
from pore.engine.notation import parse_play
from pore.language.words import words_in
from pore.training.progress.puzzle_log import mistakes, puzzle_log
from pore.training.progress.rating import puzzle_rating, rating_of
from tests.extras import read_pdf
from tests.screens.practising import solve, store_of
from tests.tab import Tab, blocks_in

LIBRARY = shipped_library()
THEMES = {theme.id: theme.puzzles for theme in LIBRARY.puzzle_sets}
FORCE, BEST = THEMES["force-the-deal"], THEMES["best-play"]


def opened(puzzle, **options):
    return Tab(f"./puzzles?{urlencode(puzzle_params(puzzle))}", **options)


def wrong_at(puzzle, done):
    return [each for each in puzzle.choices(done) if each not in puzzle.solutions(done)]


def finish(tab, puzzle, done=()):
    while solutions := puzzle.solutions(done):
        tab.answer(solutions[-1])
        done += solutions[-1:]


def cards_on(tab):
    return {block["card"] for block in tab.blocks() if "card" in block} - {"back"}


@pytest.mark.parametrize("puzzle", FORCE[::11], ids=lambda puzzle: puzzle.id)
def test_a_wrong_play_is_refuted_on_the_table_and_the_line_is_then_played_out(puzzle):
    tab = opened(puzzle)
    assert cards_on(tab) >= {str(card) for hand in puzzle.hands for card in hand}
    assert all(card.symbol in tab.text("known-cards") for card in puzzle.stock)
    wrong = wrong_at(puzzle, ())[0]
    beats = tab.answer(wrong).screen["beats"]
    assert 1 <= len(beats) <= puzzle.within
    assert wrong[:2] in [block.get("card") for block in blocks_in(beats[0]["body"])]
    tab.tap("See why")
    for _ in beats[1:]:
        tab.tap("Next trick")
    assert "The deal is lost" in tab.text() or "the deal is not won" in tab.text()
    tab.restart_server()
    finish(tab.tap("Try again"), puzzle)
    assert "The deal is yours" in tab.text("feedback")


@pytest.mark.parametrize("puzzle", BEST[::9], ids=lambda puzzle: puzzle.id)
def test_the_best_play_is_found_from_ones_own_hand_and_says_how_it_is_known(puzzle):
    tab = opened(puzzle)
    wrong, right = wrong_at(puzzle, ())[0], puzzle.solutions(())[0]
    against = in_favour = "Bots played this deal out"
    if puzzle.basis == "exact":
        in_favour = "It wins the deal wherever the unseen cards are."
        against = "It is not sure to win the deal now, but another play is."
        if sure_gain(puzzle.view, parse_play(wrong)):
            against = "It wins the deal, but another sure play earns more counters."
    seen = [*puzzle.hand, *(card for play in puzzle.trick for card in play.cards)]
    assert cards_on(tab) == set(map(str, seen))
    assert against in tab.answer(wrong).text("feedback")
    assert in_favour in tab.answer(right).text("feedback")
    assert cards_on(tab) == set(map(str, seen))


def test_a_link_that_people_see_holds_the_whole_puzzle_but_does_not_tell_its_answer():
    for puzzle in (*BEST, *FORCE[:3]):
        params = address_params(puzzle)
        assert not params.keys() & {"best", "behind", "idea"}
        assert puzzle_params(puzzle_from(params)) == puzzle_params(puzzle)


def test_sharing_and_presenting_hide_the_answer_even_of_a_link_that_spells_it_out():
    puzzle = next(each for each in BEST if each.basis == "simulated")
    tab = opened(puzzle).send("open", "share")
    shared, presented = (block["href"] for block in tab.blocks("dialog") if block.get("href"))
    pupils = Tab(presented.replace("view=present", "view=share"))
    assert "key=" in str(pupils.screen)
    for seen in (shared, presented, str(Tab(presented).screen), str(pupils.screen)):
        assert [key for key in ("best=", "behind=", "idea=") if key in seen] == []
    assert "Right" in Tab(shared).answer(puzzle.solutions(())[0]).text("feedback")


@pytest.mark.parametrize("key", ["x", "ä", "74", "mjsxg5a", "y" * 401])
def test_a_link_with_a_damaged_key_is_refused(key):
    tab = Tab(f"./puzzles?{urlencode(address_params(BEST[0]) | {'key': key})}")
    assert words_in("en")("puzzles.broken-link") in tab.text()


def test_a_line_is_rated_once_and_only_at_its_end():
    tab, puzzle = Tab("./puzzles?theme=force-the-deal"), FORCE[0]
    first = puzzle.solutions(())[0]
    tab.answer(first)
    assert rating_of(store_of(tab)).count == 0
    finish(tab, puzzle, (first,))
    store = store_of(tab)
    assert [point.against for point in rating_of(store).history] == [puzzle_rating(puzzle)]
    assert (mistakes(store), puzzle_log(store).solved) == ((), (puzzle.id,))


def test_a_miss_late_in_the_line_counts_and_comes_back():
    def late_miss(puzzle):
        done = puzzle.solutions(())[:1]
        while (solutions := puzzle.solutions(done)) and not wrong_at(puzzle, done):
            done += solutions[:1]
        return done if solutions else None

    puzzle = next(filter(late_miss, FORCE))
    theme = next(t for t in LIBRARY.puzzle_sets if t.id == "force-the-deal")
    library = replace(LIBRARY, puzzle_sets=(theme.model_copy(update={"puzzles": (puzzle,)}),))
    tab, done = Tab("./puzzles?theme=force-the-deal", library=library), late_miss(puzzle)
    for answer in (*done, wrong_at(puzzle, done)[0]):
        tab.answer(answer)
    finish(tab, puzzle, done)
    assert [p.against for p in rating_of(store_of(tab)).history] == [-puzzle_rating(puzzle)]
    assert [kept.id for kept in mistakes(store_of(tab))] == [puzzle.id]
    finish(tab.go("./puzzles?mode=mistakes"), puzzle)
    assert mistakes(store_of(tab)) == ()


def test_the_idea_links_to_its_lesson_only_if_there_is_one():
    puzzle = BEST[0]
    lesson = LIBRARY.lessons[0].model_copy(update={"id": f"strategy-{puzzle.idea}"})
    for lessons, count in ((LIBRARY.lessons[:1], 0), ((lesson,), 1)):
        tab = opened(puzzle, library=replace(LIBRARY, lessons=lessons))
        finish(tab, puzzle)
        assert sum(lesson.id in block.get("href", "") for block in tab.blocks()) == count


def test_most_of_an_advanced_learners_mix_is_strategy_and_none_of_a_beginners():
    tab = Tab("./puzzles")
    met = [solve(tab) for _ in range(120)]
    is_decision = [puzzle.kind in ("force", "best") for puzzle in met]
    assert not any(is_decision[:5])
    assert sum(is_decision[-50:]) > 25
    assert min(map(puzzle_rating, FORCE + BEST)) > 1450


@pytest.mark.parametrize("language", ["en", "fi"])
@pytest.mark.parametrize("theme", ["force-the-deal", "best-play"])
def test_a_worksheet_holds_all_that_the_answer_takes(theme, language):
    tab, puzzle = Tab(f"./teach?view=print&theme={theme}", language=language), THEMES[theme][0]
    pdf = tab.send("print", "worksheet").downloads.popitem()[1]
    text = "".join(read_pdf(BytesIO(pdf)).pages[0].extract_text().split())
    known = [*puzzle.stock, *puzzle.hands[1]] if puzzle.kind == "force" else puzzle.gone[:1]
    faces = [f"{c.rank.number}{c.suit.symbol}" if language == "fi" else c.symbol for c in known]
    assert [face for face in faces if face not in text] == []
    assert tab.send("print", "key").downloads


def test_slides_go_through_the_whole_line():
    puzzle = FORCE[0]
    tab = Tab(f"./teach?view=present&{urlencode(puzzle_params(puzzle))}")
    assert f"within {puzzle.within} tricks" in tab.text()
    seen = []
    while "Win the deal in this trick" not in tab.text():
        seen.append(tab.tap("Reveal" if "Reveal" in tab.text() else "Next").text())
        assert len(seen) < 30
    assert "wins whatever they play" in seen[0]
    assert GO_ON not in " ".join(seen)


def test_a_headline_that_trails_off_gets_no_full_stop():
    tab = Tab("./teach?view=present&theme=force-the-deal").tap("Start")
    assert tab.tap("Reveal").text("headline") == "**Opponent is playing…** To beat: 6♣."
