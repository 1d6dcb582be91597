import pytest

from pore.classroom.editing.file_data import as_yaml, from_yaml
from pore.content.problems import quoted
from pore.language.users_text import clean_name, look_of
from pore.screens.kit.blocks import verbatim
from tests.tab import Tab

MEANT = ["Korttipe\u00adli", "👩\u200d🏫", "\U0001fae9", "می\u200cشود", "❤\ufe0f"]


@pytest.mark.parametrize("text", MEANT)
def test_what_someone_means_to_write_is_kept(text):
    assert clean_name(text) == quoted(text) == text
    tab = Tab("./teach?view=edit").tap("New lesson")
    tab.send(*tab.actions("edit-text")[0], text)
    assert tab.blocks(style="edit-writing")[1]["value"] == text
    assert text in tab.text("edit-bar")
    assert text in Tab(f"./teach?view=present&set=7H-JC&title={text}").text()


@pytest.mark.parametrize("text", ["\u3164", "\u2800 \u200d", "\ufe0f", "\ud83d", "\u202e"])
def test_a_name_that_cannot_be_seen_is_no_name(text):
    assert clean_name(text) == ""


@pytest.mark.parametrize("name", ["Aino\u200d", "Ai\u00adno", "\u0410in\u03bf", "\uff21INO"])
def test_a_look_alike_is_known_for_one(name):
    assert look_of(clean_name(name)) == look_of("Aino") != look_of("Äinö")


def test_half_an_emoji_leaves_the_score_pad_whole():
    tab = Tab("./cards").send("pad-name", 1, "Eero").send("pad-name", 0, "Aino\ud83d")
    again = Tab("./cards", tab.storage)
    assert '"names":["Aino","Eero"' in again.storage["score-pad"]
    assert again.text(part="notice") == ""


def test_only_a_right_to_left_name_is_isolated():
    assert [verbatim("Aino"), verbatim("علي")] == ["Aino", "\u2068علي\u2069"]


@pytest.mark.parametrize("text", MEANT)
def test_what_was_typed_survives_a_download_and_an_upload(text):
    data = {"title": text, "steps": [{"id": "a", "kind": "explain", "text": f'"{text}" \\'}]}
    assert from_yaml(as_yaml(data)) == data
