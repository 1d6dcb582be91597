"""The static edition has no libyaml, and must read every file as the server edition does."""

from pathlib import Path
from random import Random

import pytest
import yaml

from pore.content.authoring import starter
from pore.yaml_loading import PythonLoader

SAMPLES = Path(__file__).parents[1] / "samples"


def read_with(loader, text):
    try:
        return yaml.load(text, loader)
    except yaml.YAMLError:
        return "refused"


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("a: {en: Who wins?, fi: Kuka?}", {"a": {"en": "Who wins?", "fi": "Kuka?"}}),
        ("a:\tb\t\nc: [d,\te]\t# note", {"a": "b", "c": ["d", "e"]}),
        ("a: 7H\tJC", {"a": "7H\tJC"}),
        ("a: |\t\n  b\n  \tc\n", {"a": "b\n\tc\n"}),
        ("a:\n\tb: c", "refused"),
    ],
)
def test_question_marks_and_tabs_are_read_as_libyaml_reads_them(text, meaning):
    assert read_with(PythonLoader, text) == read_with(yaml.CBaseLoader, text) == meaning


def test_both_loaders_agree_on_files_with_slips():
    chance = Random(1)
    texts = [starter("my-lesson.yaml").decode(), (SAMPLES / "records/game.yaml").read_text()]
    outcomes = []
    for _ in range(400):
        text = chance.choice(texts)
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice("\t\t\t??:- \n#'\",[]{}!&*|>%") + text[at:]
        outcomes.append(read_with(yaml.CBaseLoader, text))
        assert read_with(PythonLoader, text) == outcomes[-1], repr(text[at - 30 : at + 30])
    assert 20 < outcomes.count("refused") < 200
