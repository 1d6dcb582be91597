import logging

from pore.content.library import shipped_library
from pore.screens.session import Session
from pore.screens.visit import Address, Site

LESSON = Address("learn", {"lesson": "pack"})
TAP = ("answer", "left-out", "0", "in-pack")


def greeted():
    session = Session(Site(shipped_library()))
    send(session, 1)
    return session


def send(session, number, action=(), seen=0, **more):
    message = {"session": session.id, "number": number, "seen": seen, "changes": {}}
    session.receive(LESSON, message | {"action": action} | more)
    return session.reply(LESSON)


def test_writes_are_sent_again_until_the_tab_has_seen_them():
    session = greeted()
    first = send(session, 2, TAP)
    assert first["writes"] == send(session, 2, TAP)["writes"] != []
    assert send(session, 3, seen=first["number"])["writes"] == []


def test_a_message_for_another_session_or_a_malformed_one_does_nothing():
    session = greeted()
    assert send(session, 2, TAP, changes=None)["answered"] == 1
    session.receive(
        LESSON, {"session": "old", "number": 2, "seen": 0, "changes": {}, "action": TAP}
    )
    assert session.reply(LESSON)["writes"] == []


def test_one_user_never_sees_anothers_answers():
    first, second = greeted(), greeted()
    before = second.reply(LESSON)["screen"]
    assert send(first, 2, TAP)["screen"] != before
    assert second.reply(LESSON)["screen"] == before


def test_a_fault_of_ours_is_logged_and_shown_as_a_note(monkeypatch, caplog):
    session = greeted()
    monkeypatch.setattr("pore.screens.pages.lesson.scene_of", lambda _: 1 / 0)
    with caplog.at_level(logging.ERROR):
        screen = str(session.reply(LESSON)["screen"])
    assert "Something went wrong" in screen
    assert ("ZeroDivisionError" in screen, "ZeroDivisionError" in caplog.text) == (False, True)
