"""The other ways to start the app."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from pore import bootstrap
from tests.browser.file_server import FileServer
from tests.browser.harness import ROOT, Server


def script(path, line):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{line}\n")
    path.chmod(0o755)


@pytest.mark.skipif(os.name == "nt", reason="It stands shell scripts in for Python and a browser")
def test_the_readmes_start_command_opens_the_app_with_no_advert(new_learner, tmp_path, monkeypatch):
    readme = (ROOT / "README.md").read_text("utf-8").splitlines()
    command = (
        next(line for line in readme if "bootstrap.py start" in line).partition("#")[0].split()
    )
    checkout, home = tmp_path / "checkout", tmp_path / "home"
    for name in ("pore", "lessons", "puzzles", ".streamlit"):
        shutil.copytree(ROOT / name, checkout / name)
    for name in ("app.py", "pyproject.toml", "requirements.txt"):
        shutil.copy(ROOT / name, checkout)
    # The packages count as installed, and the user's browser only notes what it was to open.
    script(checkout / ".venv/bin/python", f'exec "{sys.executable}" "$@"')
    monkeypatch.setattr(bootstrap, "ROOT", checkout.resolve())
    (checkout / ".venv" / bootstrap.stamp_of(".").name).touch()
    for opener in ("xdg-open", "open"):
        script(tmp_path / "bin" / opener, f'echo "$@" > "{tmp_path}/opened"')
    (home / ".cursor").mkdir(parents=True)
    paths = (tmp_path / "bin", Path(sys.executable).parent, os.environ["PATH"])
    monkeypatch.setenv("PATH", os.pathsep.join(map(str, paths)))
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("DISPLAY", ":99")  # Without one, Streamlit would spare us its advert.
    with Server([*command, "--port"], cwd=checkout) as server:
        learner = new_learner(url=server.url).open("/")
        learner.page.wait_for_selector('[data-test-script-state="notRunning"]')
        learner.tap("Rules")
        assert "agents" not in learner.text("body")
    assert (tmp_path / "opened").read_text().strip() == server.url
    assert f"URL: {server.url}" in server.output


def test_streamlit_run_from_another_folder_picks_up_our_settings(new_learner, tmp_path):
    command = [sys.executable, "-m", "streamlit", "run", str(ROOT / "app.py")]
    with Server([*command, "--server.headless=true", "--server.port"], cwd=tmp_path) as server:
        assert new_learner(url=server.url).open("/rules").text("h1") == "The rules of Pore"
    assert f"URL: {server.url}" in server.output
    assert "Network URL" not in server.output


@pytest.mark.usefixtures("built")  # Pyodide is then in the cache.
def test_a_wheel_serves_and_builds_its_own_lessons_anywhere(new_learner, tmp_path, monkeypatch):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    lesson = next((tmp_path / "site").rglob("*-pack.yaml"))
    lesson.write_bytes(lesson.read_bytes().replace(b"en: The pack", b"en: <b>From the wheel</b>"))
    monkeypatch.setenv("PYTHONPATH", os.fspath(tmp_path / "site"))
    with Server(cwd=tmp_path) as server:
        learner = new_learner(url=server.url).open("/learn?lesson=pack")
        assert learner.text("h1") == "<b>From the wheel</b>"
    subprocess.run([sys.executable, "-m", "pore", "build", "out/pore"], cwd=tmp_path, check=True)
    with FileServer(tmp_path / "out/pore") as files:
        learner = new_learner(url=files.url).open("/learn?lesson=pack")
        assert learner.text("h1") == "<b>From the wheel</b>"


def test_it_works_under_a_path(new_learner, monkeypatch):
    monkeypatch.setenv("STREAMLIT_SERVER_BASE_URL_PATH", "school/pore")
    with Server(path="/school/pore") as server:
        learner = new_learner(url=server.url).open("/school/pore")
        learner.tap("Learn")
        assert learner.page.url == f"{server.url}/school/pore/learn"
        learner.open("/school/pore/learn?lesson=pack")
        assert learner.find(".p-card use").first.evaluate("face => face.getBBox().width") > 90
        address = learner.find('link[rel="manifest"]').evaluate("link => link.href")
        manifest = learner.page.request.get(address).json()
        assert urljoin(address, manifest["start_url"]) == f"{server.url}/school/pore/"
        icon = learner.page.request.get(urljoin(address, manifest["icons"][0]["src"]))
        assert icon.headers["content-type"] == "image/png"


def test_an_open_tab_follows_an_upgrade(new_learner, tmp_path):
    for name in ("pore", "lessons", "puzzles", ".streamlit"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "app.py", tmp_path)
    with Server(cwd=tmp_path) as server:
        learner = new_learner(url=server.url).open("/rules")
        server.stop()
        with (tmp_path / "pore/web/styles/base.css").open("a") as styles:
            styles.write(".pore h1 { color: rgb(1, 2, 3) !important; }")
        server.start()
        expect(learner.find("h1")).to_have_css("color", "rgb(1, 2, 3)", timeout=60_000)


def test_streamlit_run_refuses_a_mistyped_rooms_url_in_one_line(monkeypatch):
    monkeypatch.setenv("PORE_ROOMS", "mysql://pore:hunter2@127.0.0.1/pore")
    command = [sys.executable, "-m", "streamlit", "run", "app.py", "--server.headless=true"]
    command += ["--server.address=127.0.0.1", "--server.port=0"]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    said = ended.stdout + ended.stderr
    assert (ended.returncode, "Traceback" in said, "hunter2" in said) == (1, False, False)
    assert said.splitlines()[-1].startswith("Error: ")
