"""One thing has one name, so the names that were given up must not come back."""

import re
from pathlib import Path

import pytest

from pore.language.words import LANGUAGES, words_in
from pore.yaml_loading import read_yaml

ROOT = Path(__file__).parents[2]
CONTENT = ("lessons", "puzzles", "pore/content/plans", "pore/family/data")

# Each pattern finds a retired name, and stands beside the name to use instead.
RETIRED = {
    "en": {
        r"(?<!seven-)(?<!7-)\bfeller": "seven-feller",
        r"\btable test": "rules test",
        r"\bcribs?\b(?! sheet)": "crib sheet",
        r"\bstill out\b": "unseen",
        r"\blast seat": "last player",
        r"\b(this|that) room\b": "class, or table",
        r"\bpresenter": "presentation",
        r"(?<!trick )\blab\b": "trick lab",
        r"\bheads the trick": "is in front",
        r"\bfor review\b|\brevise": "refresher",
        r"\bhand-?picked": "ready-made",
    },
    "fi": {
        r"\bhuone": "luokka, or pöytä",
        r"\bsamojen\b|\baloita samoilla": "monen kortin lyönti",
        r"\bseiskankaataj": "seikankaataja",
        r"\bkäsin (valit|poimit)": "valmiit",
    },
}


def texts_in(tree, language):
    if isinstance(tree, dict) and isinstance(tree.get(language), str):
        yield tree[language]
    if isinstance(tree, dict | list):
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from texts_in(branch, language)


@pytest.fixture(scope="module")
def content():
    return [read_yaml(path) for folder in CONTENT for path in (ROOT / folder).rglob("*.yaml")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_retired_name_is_in_what_users_read(content, language):
    in_content = list(texts_in(content, language))
    assert any("Pystykorva" in text for text in in_content)
    catalogue = words_in(language).catalogue
    # A file's name stays as it was released, and a placeholder is never shown.
    shown = (text for key, text in catalogue.items() if not key.endswith(".file"))
    texts = [*(re.sub(r"\{.*?\}", "", text) for text in shown), *in_content]
    found = [
        (text, name)
        for pattern, name in RETIRED[language].items()
        for text in filter(re.compile(pattern, re.IGNORECASE).search, texts)
    ]
    assert found == []


def test_the_coach_and_the_hint_are_told_apart_in_each_language():
    for words in map(words_in, LANGUAGES):
        assert words("advice.button") != words("hint.button")
