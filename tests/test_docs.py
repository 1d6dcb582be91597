import re

import pytest

from pore.content.library import shipped_library
from pore.language.words import words_in
from pore.paths import TOP
from pore.play.records import record_from_params, record_from_yaml
from pore.screens.pages import PAGES as APP_PAGES
from pore.storage.store import Store
from pore.training.diagnosis.beliefs import RANKING_BELIEFS
from tests.carrying import bring
from tests.tab import Tab
from tools.rules_page import PAGE, rules_page

PAGES = [TOP / "README.md", TOP / "CHANGELOG.md", *sorted((TOP / "docs").glob("*.md"))]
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


def test_each_bold_label_is_a_label_in_the_app():
    unknown, count = [], 0
    for page in set(PAGES) - {PAGE}:
        catalogue = words_in("fi" if page.name == "lueminut.md" else "en").catalogue
        prose = re.sub(r"`[^`]*`", "", page.read_text("utf-8"))
        for bold in re.findall(r"\*\*(.+?)\*\*", prose, re.DOTALL):
            count += 1
            if " ".join(bold.split()) not in catalogue.values():
                unknown.append((page.name, bold))
    assert count > 0
    assert unknown == []


@pytest.mark.parametrize("name", ["architecture.md", "contributing.md", "measurements.md"])
def test_the_code_that_a_page_names_exists(name):
    text = (TOP / "docs" / name).read_text("utf-8")
    paths = re.findall(r"`([a-z_.]+/[a-z_./-]*)`", text)
    folders = (TOP, TOP / "pore", TOP / "pore" / "family" / "data")
    assert paths
    assert [path for path in paths if not any((f / path).exists() for f in folders)] == []


def test_each_address_in_the_reference_opens_without_a_notice():
    addresses = re.findall(rf"`/((?:{'|'.join(APP_PAGES[1:])})(?:\?[^`… ]*)?)`", REFERENCE)
    assert {address.partition("?")[0] for address in addresses} == set(APP_PAGES[1:])
    tabs = {address: Tab(f"./{address}") for address in addresses}
    assert [address for address, tab in tabs.items() if tab.text(part="notice")] == []
    assert all(tab.text() for tab in tabs.values())


def test_the_rules_page_is_current():
    assert PAGE.read_text("utf-8") == rules_page()


def test_the_reference_lists_the_beliefs_and_its_progress_file_opens():
    assert all(f"`{belief}`" in REFERENCE for belief in RANKING_BELIEFS)
    (example,) = (text for text in examples(REFERENCE, "yaml") if "pore: progress" in text)
    assert bring(Store(), example.encode()) == 2


def test_the_references_game_records_open():
    files = [text for text in examples(REFERENCE, "yaml") if "version: 1" in text]
    of_pore, of_a_relative = (record_from_yaml(text.encode()) for text in files)
    (link,) = re.findall(r"^    /table\?game=(.*)", REFERENCE, re.MULTILINE)
    assert record_from_params({"game": link}) == of_pore
    assert of_a_relative.seed == 5


def test_the_readme_counts_the_content():
    library, readme = shipped_library(), PAGES[0].read_text("utf-8")
    exercises = sum(lesson.exercises for lesson in library.lessons)
    assert f"{len(library.lessons)} lessons with {exercises} exercises" in readme
    assert f"{len(library.puzzles)} ready-made puzzles" in readme
