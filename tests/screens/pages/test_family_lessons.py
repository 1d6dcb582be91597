import pytest

from pore.content.library import load_library, shipped_library
from pore.content.steps import RelativeStep
from pore.family.variants import VARIANTS
from tests.tab import Tab

LIBRARY = shipped_library()
LESSONS = {lesson.id: lesson for lesson in LIBRARY.family_lessons}
DOGS = ("Pystykorva", "Rakki")


def walked(tab, lesson):
    for step in lesson.steps:
        for choice in step.solutions(())[:1]:
            tab.answer(choice)
        assert not any(dog in str(tab.screen["body"]) for dog in DOGS), step.id
        tab.tap("Continue")
    return tab


@pytest.mark.parametrize("game", VARIANTS)
def test_each_relative_has_a_lesson_that_leads_from_its_page_to_a_first_deal(game):
    lesson = LESSONS[f"family-{game}"]
    assert sum(isinstance(step, RelativeStep) and step.game == game for step in lesson.steps) >= 3
    tab = Tab(f"./learn?lesson={lesson.id}")
    assert f"./family?game={game}" in [block.get("href") for block in tab.blocks()]
    links = [block["href"] for block in walked(tab, lesson).blocks() if "href" in block]
    assert links == [f"./table?relative={game}&length=deal", f"./family?game={game}"]
    assert not any(dog in str(tab.screen["body"]) for dog in DOGS)


def test_progress_is_kept_but_the_course_knows_nothing_of_it():
    tab = walked(Tab("./learn?lesson=family-bruus"), LESSONS["family-bruus"])
    assert "Lesson complete!" in Tab("./learn?lesson=family-bruus", tab.storage).text()
    assert Tab("./learn", tab.storage).text() == Tab("./learn").text()
    assert "Learn Bruus" not in Tab("./learn").text()
    assert f"0/{len(LIBRARY.lessons)}" in Tab("./progress", tab.storage).text()


@pytest.mark.parametrize("view", ["present", "task"])
def test_a_family_lesson_can_be_presented_and_shared(view):
    assert "Learn Alkort" in Tab("./teach?view=pick").tap("Relatives").text()
    assert "Learn Alkort" in Tab(f"./teach?view={view}&lesson=family-alkort").text()


@pytest.mark.parametrize(
    ("cards", "mistake"), [("KH 8S", "these cards rank 8S KH"), ("KH QD", "no order")]
)
def test_a_ranked_row_is_checked_against_its_own_game(tmp_path, cards, mistake):
    row = f"{{cards: {cards}, game: braus, ranked: true}}"
    step = f"{{id: a, kind: explain, text: Look, show: [{row}]}}"
    (tmp_path / "a.yaml").write_text(f"title: A\nsteps: [{step}]")
    [problem] = load_library([tmp_path]).problems
    assert mistake in str(problem)


@pytest.mark.parametrize(
    ("href", "shown"),
    [
        ("./learn?lesson=family-alkort", "Alkort"),
        ("./learn?lesson=family-karnoffel", "Karnöffel"),
        ("./learn?lesson=trumps", "Trick cards"),
        ("./teach?view=present&lesson=journey-north", "Stýrivolt"),
        ("./teach?view=present&demo=1053&relative=karnoffel", "♠"),
        ("./teach?view=present&demo=62", "Trick cards"),
        ("./teach?view=lab", "Trick cards"),
    ],
)
def test_the_ranking_is_that_of_the_game_on_show(href, shown):
    text = Tab(href).tap("Ranking").text(part="dialog")
    assert shown in text
    assert ("Trick cards" in text) == (shown == "Trick cards")
