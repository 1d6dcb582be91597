import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.harness import Server

MARKUP = "<img src=x onerror=alert(1)>"
FILE = f"title: {MARKUP}\npuzzles:\n  - id: mine\n    trick: 7H JC\n    answer: 7H\n"


def upload(learner, text):
    with learner.page.expect_file_chooser() as chooser:
        # By keyboard: a second click this soon would be taken for an accident.
        learner.page.get_by_role("button", name="Upload a file").press("Enter")
    chooser.value.set_files({"name": "mine.yaml", "mimeType": "", "buffer": text.encode("utf-16")})


@pytest.mark.both_editions
def test_a_teacher_mends_a_file_uses_it_and_prints_it(learner, new_learner):
    learner.open("/teach?view=own")
    upload(learner, FILE.replace("answer: 7H", "answer: JC"))
    expect(learner.find(".p-own-mistake")).to_contain_text("The answer is JC, but 7H wins.")
    upload(learner, FILE)
    expect(learner.find(".p-own-file h3")).to_have_text(MARKUP)
    learner.reload()
    assert (learner.find(".pore img").count(), learner.overflow()[0]) == (0, 0)
    learner.tap("Print")
    with learner.page.expect_download() as download:
        learner.tap("Answer key 1")
    assert re.fullmatch(r"pore-key-1-6A\d{5}-mine.pdf", download.value.suggested_filename)
    assert "wins the trick" in PdfReader(Path(download.value.path())).pages[0].extract_text()
    assert new_learner().open("/teach?view=own").find(".p-own-file").count() == 0


def test_a_folder_is_served_to_everyone(new_learner, tmp_path):
    (tmp_path / "mine.yaml").write_text(FILE)
    (tmp_path / "wrong.yaml").write_text("title: T\n\tpuzzles: x\n")
    command = (sys.executable, "-m", "pore", "--content", tmp_path, "--no-browser", "--port")
    with Server(command) as server:
        pupil = new_learner(url=server.url).open("/teach?view=own")
        expect(pupil.find(".p-own-mistakes")).to_contain_text("wrong.yaml is left out")
        pupil.tap("Open")
        pupil.tap_card("7H")
        assert "7♥ wins the trick" in pupil.text()
