import re

import pytest

from pore.content.library import shipped_library
from pore.paths import TOP
from pore.storage.store import Store
from pore.training.diagnosis.beliefs import RANKING_BELIEFS
from tests.carrying import bring
from tools.rules_page import PAGE, rules_page

PAGES = [TOP / "README.md", *sorted((TOP / "docs").glob("*.md"))]
REFERENCE = (TOP / "docs" / "reference.md").read_text("utf-8")


def examples(text, language):
    return re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_python_examples_run(page):
    text = page.read_text("utf-8")
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]
    for example in examples(text, "python"):
        exec(example, {})


def test_the_rules_page_is_current():
    assert PAGE.read_text("utf-8") == rules_page()


def test_the_reference_lists_the_beliefs_and_its_progress_file_opens():
    assert all(f"`{belief}`" in REFERENCE for belief in RANKING_BELIEFS)
    (example,) = examples(REFERENCE, "yaml")
    assert bring(Store(), example.encode()) == 2


def test_the_readme_counts_the_content():
    library, readme = shipped_library(), PAGES[0].read_text("utf-8")
    exercises = sum(lesson.exercises for lesson in library.lessons)
    assert f"{len(library.lessons)} lessons with {exercises} exercises" in readme
    assert f"{len(library.puzzles)} composed puzzles" in readme
