import logging

from pore.content.library import shipped_library
from pore.screens.kit.effects import Goto, Notice
from pore.screens.session import Session
from pore.screens.visit import Site

LESSON = "./learn?lesson=pack"
TAP = ("answer", "any-card", "0", "6D")


def greeted():
    session = Session(Site(shipped_library()))
    send(session, 1)
    return session


def send(session, /, number, action=(), seen=0, **more):
    message = {"session": session.id, "number": number, "seen": seen, "changes": {}}
    session.receive(message | {"address": LESSON, "action": action} | more)
    return session.reply()


def test_writes_are_sent_again_until_the_tab_has_seen_them():
    session = greeted()
    first = send(session, 2, TAP)
    assert first["writes"] == send(session, 2, TAP)["writes"] != []
    assert send(session, 3, seen=first["number"])["writes"] == []


def test_a_message_for_another_session_or_a_malformed_one_does_nothing():
    session = greeted()
    assert send(session, 2, TAP, changes=None)["answered"] == 1
    send(session, 2, TAP, session="old")
    assert session.reply()["writes"] == []


def test_one_user_never_sees_anothers_answers():
    first, second = greeted(), greeted()
    before = second.reply()["screen"]
    assert send(first, 2, TAP)["screen"] != before
    assert second.reply()["screen"] == before


def test_a_fault_of_ours_is_logged_and_shown_as_a_note(monkeypatch, caplog):
    session = greeted()
    monkeypatch.setattr("pore.screens.exercises.exercise.drawing", lambda *_: 1 / 0)
    with caplog.at_level(logging.ERROR):
        screen = str(session.reply()["screen"])
    assert "Something went wrong" in screen
    assert ("ZeroDivisionError" in screen, "ZeroDivisionError" in caplog.text) == (False, True)


def test_a_download_is_in_every_reply_until_the_next_message():
    session, there = greeted(), {"address": "./progress"}
    saves = send(session, 2, ("export",), **there)["screen"]["saves"]
    assert len(saves) == 1
    assert session.reply()["screen"]["saves"] == saves
    assert send(session, 2, ("export",), **there)["screen"]["saves"] == saves
    assert send(session, 3, **there)["screen"]["saves"] == []


def test_a_notice_follows_a_goto_to_its_page_and_no_further(monkeypatch):
    effects = (Notice("tip", ("Moved",)), Goto("./rules"))
    session = greeted()
    with monkeypatch.context() as patch:
        patch.setattr("pore.screens.frame.change_setting", lambda *_: effects)
        send(session, 2, ("set", "a", "b"))
    assert session.reply()["screen"]["goto"]["href"] == "./rules"
    assert "Moved" in str(send(session, 3, address="./rules")["screen"]["notice"])
    assert send(session, 4)["screen"]["notice"] is None


def test_the_owners_storage_sent_again_does_not_reach_a_new_guest():
    session = Session(Site(shipped_library()))
    owners = {"address": "./?guest=1", "changes": {"rule/seven-led": "{}"}}
    send(session, 1, **owners)
    assert "Welcome back" not in str(send(session, 2, **owners))
