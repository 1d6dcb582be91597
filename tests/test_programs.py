"""Getting a browser on a machine that has none. A script stands in for apt-get."""

import os
import shutil
from unittest.mock import Mock

import pytest
from playwright.sync_api import Error

from tests.browser import harness

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no apt")

# Like Ubuntu's, it knows no chromium-headless-shell.
APT = """#!/bin/sh
if [ "$4" = chromium ]; then cp "$0" "${0%/*}/chromium"; else exit 100; fi
"""


@pytest.fixture
def playwright(tmp_path, monkeypatch):
    """It has no browser of its own, and cannot download one."""
    for name in ("env", "cp"):
        (tmp_path / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("PORE_CHROMIUM", raising=False)
    monkeypatch.setattr(os, "getuid", lambda: 0)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(harness, "subprocess", Mock(call=lambda _: 1))

    def launch(executable_path=None, **_):
        if executable_path is None:
            raise Error("no such browser")
        return executable_path

    return Mock(chromium=Mock(launch=launch))


def test_the_systems_chromium_is_installed_and_that_is_said(playwright, tmp_path, capsys):
    (tmp_path / "apt-get").write_text(APT)
    (tmp_path / "apt-get").chmod(0o755)
    assert harness.launch_chromium(playwright) == str(tmp_path / "chromium")
    assert "Installing chromium and fonts-dejavu-core with apt-get" in capsys.readouterr().err


def test_without_apt_the_error_says_what_to_do(playwright):
    with pytest.raises(RuntimeError, match="or set PORE_CHROMIUM"):
        harness.launch_chromium(playwright)
