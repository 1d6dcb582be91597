"""What a class's answers are filed under, and how they reach a spreadsheet."""

import pytest

from pore.storage.store import Store
from tests.screens.pages.teach.test_live_class import Class, csv_rows, offered, vote
from tests.shelves import keep_file
from tests.tab import Tab

FIRST = (
    "{id: first, kind: quiz, text: First, options: [{text: A, right: true}, {text: B, why: Not}]}"
)
SECOND = "{id: second, trick: 7D JC, kind: winner, text: Who winz}"
NEW = "{id: new, kind: explain, text: Welcome, show: [{cards: JC}]}"
FELLER = "{id: feller, kind: play, trick: 7D, hand: KC JC 9H, goal: win}"


def saved(*steps, storage=None):
    storage = {} if storage is None else storage
    store = Store(storage)
    text = f"id: mine\ntitle: Mine\nsteps: [{', '.join(steps)}]"
    keep_file(store, "mine.yaml", text.encode())
    storage.update({key: text for key, text in store.entries.items() if key.startswith("shelf")})
    return storage


def present_again(live):
    live.teacher.send("present", "restart")
    live.ask()


@pytest.mark.parametrize(
    "edited",
    [
        (FIRST, SECOND.replace("winz", "wins")),
        (FIRST.replace("First", "The first"), SECOND),
        (NEW, FIRST, SECOND),
    ],
    ids=["its neighbour is mended", "it is reworded", "a step is put before it"],
)
def test_a_question_keeps_its_tally_and_counts_once_through_an_edit(where, edited):
    live = Class(where, "lesson=mine", saved(FIRST, SECOND))
    aino = live.join("Aino")
    live.ask()
    vote(aino, "1")
    live.forward()
    saved(*edited, storage=live.teacher.storage)
    present_again(live)
    assert "Answered: 1 of 1" in live.teacher.text()
    live.teacher.tap("Ask again")
    vote(aino, "0")
    assert csv_rows(live.desk())[1][:3] == ["Aino", "0", "1"]


def test_a_question_about_other_cards_is_a_new_question(where):
    live = Class(where, "lesson=mine", saved(SECOND, FIRST))
    aino = live.join("Aino")
    live.ask()
    vote(aino, "0")
    saved(SECOND.replace("JC", "KH"), FIRST, storage=live.teacher.storage)
    assert "Answered: 0 of 1" in live.teacher.send().text()
    assert offered(aino, "vote")


def test_mending_a_typo_sends_nobody_back_at_their_own_pace(where):
    live = Class(where, "lesson=mine", saved(FIRST, SECOND))
    aino = live.join("Aino")
    live.teacher.tap("At their own pace")
    aino.send().answer("0").tap("Continue")
    saved(FIRST, SECOND.replace("winz", "wins"), storage=live.teacher.storage)
    live.teacher.send()
    assert "Who wins" in aino.send().text()
    assert "2 of 2" in aino.text()


def test_felling_a_seven_is_filed_under_the_seven_feller_too(where):
    live = Class(where, "lesson=mine", saved(FELLER, FIRST))
    phones = {"KC": live.join("Aino"), "JC": live.join("Eero")}
    live.ask()
    for card, phone in phones.items():
        vote(phone, card)
    head, aino, eero = csv_rows(live.desk())
    for rule in ("seven-led", "seven-feller"):
        title = live.teacher.session._visit.words(f"rule.{rule}.title")
        at = head.index(f"{title}: right")
        assert (aino[at : at + 2], eero[at : at + 2]) == (["1", "1"], ["0", "1"])


def test_no_name_splits_its_row_or_becomes_a_formula_or_a_date(where):
    live = Class(where)
    for name in ("Aino;=1+1", "Jan", "true", "Virtanen, Aino"):
        live.join(name)
    live.join("Jan").tap("No, I have the same name")
    (content,) = live.desk().send("save-results").downloads.values()
    cells = [line.split("\t")[0] for line in content.decode("utf-16").splitlines()[1:]]
    assert cells == ['"\'Aino;=1+1"', '"Jan"', '"\'Jan 2"', '"\'true"', '"Virtanen, Aino"']


def test_a_pupils_result_numbers_the_questions_as_the_slides_do():
    pupil = Tab("./teach?view=task&lesson=mine", saved(NEW, SECOND)).tap("Continue")
    assert "2 of 2" in pupil.text()
    assert pupil.answer("0").tap("See your result").text("task-rows").startswith("2. 7♦ J♣")
