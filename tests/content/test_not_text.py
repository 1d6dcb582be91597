"""A picture or an archive, wherever a file is opened."""

import gzip
import io
import zipfile
from pathlib import Path
from random import Random

import pytest
import segno

from pore.content.checking import check_file
from pore.language.words import LANGUAGES, words_in
from pore.play.records import RecordError, record_from_yaml
from tests.tab import Tab

NOISE = Random(0).randbytes(20_000) + "ä".encode()  # Any long binary file holds a UTF-8 letter.


def png():
    segno.make("Pore").save(picture := io.BytesIO(), kind="png")
    return picture.getvalue()


def archive():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as word:
        word.writestr("word/document.xml", "title: Ässät")
    return file.getvalue()


FILES = {
    "small png": png(),
    "large png": png() + NOISE,
    "jpeg": b"\xff\xd8\xff\xe0\x00\x10JFIF\x00" + NOISE,
    "gzip": gzip.compress("title: Ässät".encode(), mtime=0),
    "word": archive(),
    "pdf": "%PDF-1.7\n%ä\n".encode(),
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", FILES)
def test_a_file_that_is_not_text_is_told_so(name, language):
    raw, words = FILES[name], words_in(language)
    told = words.phrase("mistake.not-text")
    (problem,) = check_file(Path("mine.yaml"), raw).problems
    assert (problem.line, problem.tell(words)) == (None, told)
    with pytest.raises(RecordError) as refusal:
        record_from_yaml(raw)
    assert refusal.value.tell(words).endswith(f": {told}")
    progress = Tab("./progress", language=language).upload(name, raw)
    assert words("keeping.refused.whole-file", detail=told) in progress.text(part="notice")
    own_files = Tab("./teach?view=own", language=language).upload(name, raw)
    assert told.lower() in own_files.text().lower()
