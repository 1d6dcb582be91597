"""The other ways to start the app."""

import os
import subprocess
import sys
import zipfile

from tests.browser.harness import ROOT, Server


def test_streamlit_run_from_another_folder_picks_up_our_settings(new_learner, tmp_path):
    command = [sys.executable, "-m", "streamlit", "run", str(ROOT / "app.py")]
    with Server([*command, "--server.headless=true", "--server.port"], cwd=tmp_path) as server:
        assert new_learner(url=server.url).open("/rules").text("h1") == "The rules of Pore"
    assert f"URL: {server.url}" in server.output
    assert "Network URL" not in server.output


def test_a_wheel_serves_its_own_lessons_from_any_folder(new_learner, tmp_path, monkeypatch):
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


def test_streamlit_still_honours_the_settings_that_we_rely_on():
    script = (
        "from streamlit import config, net_util; from pore.server.server import stay_offline;"
        "net_util.get_internal_ip = lambda: 'local'; stay_offline();"
        "options = 'runner.postScriptGC browser.gatherUsageStats server.address'.split();"
        "print(*map(config.get_option, options), net_util.get_external_ip.__name__)"
    )
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True
    )
    assert result.stdout.split() == ["False", "False", "127.0.0.1", "<lambda>"]
