"""Opening the app to a network, without listening on one."""

from pathlib import Path

from pore.ui import server, site


def test_the_teacher_stays_at_the_address_that_holds_their_storage(monkeypatch, capsys):
    started = []
    monkeypatch.setattr(server.cli, "main", lambda flags, **_: started.extend(flags))
    for name in ("stay_offline", "_load_first_page"):
        monkeypatch.setattr(server, name, lambda: None)
    monkeypatch.setattr(server.net_util, "get_internal_ip", lambda: "classroom-laptop")
    server.run_server(Path("app.py"), "0.0.0.0", 8501, open_browser=True)
    assert "--browser.serverAddress=127.0.0.1" in started
    assert "http://classroom-laptop:8501" in capsys.readouterr().out


def test_the_command_to_restart_with_keeps_the_port_and_the_content(monkeypatch):
    options = {"server.address": "127.0.0.1", "server.port": 9000}
    monkeypatch.setattr(site.config, "get_option", options.get)
    monkeypatch.setattr(site, "served_library", lambda: None)
    monkeypatch.setenv("PORE_COMMAND", "py go")
    monkeypatch.setenv("PORE_CONTENT", "my lessons")
    assert site.this_site.__wrapped__().command == 'py go --port 9000 --content "my lessons"'
