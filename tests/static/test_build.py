import gzip
import json
import os
import re
from html import unescape

import pytest
from click.testing import CliRunner

from pore.cli import main
from pore.screens.pages import PAGES
from pore.static import supplies
from pore.static.folder import replace_build
from pore.static.programs import BuildError
from tests.built import ROOT


def build(*arguments):
    return CliRunner().invoke(main, ["build", *map(str, arguments)])


def meta(html, name):
    return unescape(re.search(f'<meta property="og:{name}" content="(.*?)">', html)[1])


def test_each_page_has_its_own_title_and_preview(built_for_a_school):
    previews = set()
    for name in PAGES:
        html = (built_for_a_school / f"{name or 'index'}.html").read_text("utf-8")
        assert meta(html, "url") == f"https://example.org/school/pore/{name}"
        picture = meta(html, "image").removeprefix("https://example.org/school/pore/")
        assert (built_for_a_school / picture).read_bytes().startswith(b"\x89PNG")
        previews |= {meta(html, "title"), meta(html, "description")}
    assert len(previews) == 2 * len(PAGES)


def test_nothing_in_a_build_names_the_machine_that_made_it(built_for_a_school):
    parts = sorted(built_for_a_school.glob("files/*/pore-*.bin"))
    ours = gzip.decompress(b"".join(part.read_bytes() for part in parts))
    assert b"My lesson" in ours
    others = (path.read_bytes() for path in built_for_a_school.rglob("*") if path.is_file())
    assert not any(bytes(ROOT) in content for content in (ours, *others))


def test_without_node_it_says_so_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = build(tmp_path / "site")
    assert (result.exit_code, "Building needs Node.js" in result.output) == (1, True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(os.name == "nt", reason="It stands shell scripts in for Node and npm")
@pytest.mark.parametrize(
    ("version", "npm", "cause"),
    [
        ("v16.3.0", "true", "v16.3.0, which is too old"),
        ("v22.1.0", "echo no network >&2; false", "Fetching Pyodide failed:\nno network"),
        ("v22.1.0", "echo forged > pyodide-1.tgz", "wrong checksum"),
    ],
)
def test_bad_supplies_are_refused_and_not_cached(tmp_path, monkeypatch, version, npm, cause):
    for name, line in (("node", f"echo {version}"), ("npm", npm)):
        (tmp_path / name).write_text(f"#!/bin/sh\n{line}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv(supplies.CACHE_VARIABLE, str(tmp_path / "cache"))
    assert cause in build(tmp_path / "site").output
    assert list(tmp_path.glob("cache/*")) == []


@pytest.mark.usefixtures("built")
def test_a_mistake_in_a_teachers_file_stops_the_build(tmp_path):
    (tmp_path / "mine.yaml").write_text("title: Mine\npuzzles:\n  - id: a\n    trick: 7H XY\n")
    result = build(tmp_path / "site", "--content", tmp_path)
    assert (result.exit_code, "mine.yaml" in result.output and "XY" in result.output) == (1, True)
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("server", ["javascript://x", "https://me:secret@example.org", "two words"])
def test_a_server_that_is_no_public_web_address_is_refused(tmp_path, server):
    result = build(tmp_path, "--server", server)
    assert (result.exit_code, "secret" in result.output) == (2, False)


def test_a_build_replaces_the_one_before_it_and_nothing_else(tmp_path):
    (tmp_path / "CNAME").write_text("example.org")
    replace_build(tmp_path, {"index.html": b"1", "files/a/one.js": b"1"})
    replace_build(tmp_path, {"index.html": b"2", "files/b/two.js": b"2"})
    names = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert names == {"CNAME", "index.html", "files", "files/b", "files/b/two.js", "pore-files.json"}


def test_someone_elses_page_is_never_overwritten_or_removed(tmp_path):
    (tmp_path / "site").mkdir()
    for path in (tmp_path / "site/index.html", tmp_path / "outside.txt"):
        path.write_text("mine")
    (tmp_path / "site/pore-files.json").write_text(json.dumps(["../outside.txt"]))
    with pytest.raises(BuildError, match="not from an earlier build"):
        replace_build(tmp_path / "site", {"index.html": b"ours"})
    replace_build(tmp_path / "site", {"rules.html": b"ours"})
    assert (tmp_path / "outside.txt").read_text() == (tmp_path / "site/index.html").read_text()
