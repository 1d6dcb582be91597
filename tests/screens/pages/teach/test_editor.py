import json
import re
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from pore.classroom.editing.file_data import as_yaml, from_yaml
from pore.classroom.shelf.drafts import draft_at
from pore.classroom.shelf.starting import begin
from pore.content.checking import check_file
from pore.content.document import parse_document
from pore.content.fields import MAX_POSITIONS
from pore.content.library import shipped_library
from pore.content.steps import Step
from pore.language.words import words_in
from pore.paths import SHIPPED_CONTENT
from pore.storage.store import Store
from tests.shelves import in_editor
from tests.tab import Tab

EDIT = "./teach?view=edit"
SHIPPED = sorted(path for folder in SHIPPED_CONTENT for path in folder.rglob("*.yaml"))
SAMPLE = Path(__file__).parents[3] / "samples" / "drafts-1.json"
MINE = b"# mine\ntitle: Mine\npuzzles:\n  - {id: a, trick: 7H JC, answer: 7H, Teaches: seven-led}\n"


def begun(kind="Who wins?", start="New lesson", **options):
    return Tab(EDIT, **options).tap(start).tap(kind)


def cards(tab, text, pile=None):
    if pile:
        tab.send(*next(each for each in tab.actions("edit-pile") if each[2] == pile))
    for card in text.split():
        tab.send(*[each for each in tab.actions("edit-card") if each[3] == card][-1])
    return tab


def write(tab, path, text, box=0):
    return tab.send(*[each for each in tab.actions("edit-text") if each[2] == path][box], text)


def download(tab):
    here = tab.href
    tab.downloads.clear()
    tab.go(f"{EDIT}&draft={tab.address.params['draft']}").tap("Download").go(here)
    return next(iter(tab.downloads.values()))


def saved(tab):
    return parse_document(download(tab)).data


def quiz(tab):
    for path in ("text", "options.0.text", "options.1.text", "options.1.why"):
        write(tab, path, f"The {path}")
    tab.send(*next(each for each in tab.actions("edit-switch") if each[2] == "options.0.right"))


@pytest.mark.parametrize(
    ("kind", "build", "said"),
    [
        ("Who wins?", lambda t: cards(t, "7H JC KC"), "Answer: K♣"),
        ("Explain", lambda t: cards(write(t, "text", "Look."), "JC KH"), "Ready"),
        ("Play a card", lambda t: cards(cards(t, "KH 7D 7S"), "7H", "trick"), "Answer: 7♠"),
        ("Is it allowed?", lambda t: cards(cards(t, "9C AS 5D"), "9C AS", "play"), "Answer: No"),
        ("Count", lambda t: t.tap("Opponent: one fewer").tap("Opponent: one fewer"), "Answer: 2"),
        ("Put in order", lambda t: cards(t, "8S JC KH"), "Answer: J♣, K♥, 8♠"),
        ("Sort", lambda t: cards(t, "JC 10D"), "Answer: Trump"),
        ("Quiz", quiz, "Answer: The options.0.text"),
        ("In a related game", lambda t: cards(t, "KH JC"), "Answer: J♣"),
    ],
)
def test_each_kind_is_made_by_tapping_and_the_engine_answers(kind, build, said):
    tab = begun(kind)
    assert ("Unfinished" in tab.text("edit-verdict")) == (kind != "Count")
    build(tab)
    assert said in tab.text("edit-verdict")
    assert check_file(Path("mine.yaml"), download(tab)).problems == ()
    assert "My lesson" in tab.tap("Present").text()


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_file_that_is_opened_and_saved_loses_nothing(path):
    raw = path.read_bytes()
    tab = in_editor(raw, path.name)
    assert "its cards agree with the rules" in tab.text()
    assert saved(tab) == parse_document(raw).data


def test_every_shipped_step_can_be_opened_and_an_edit_touches_nothing_else():
    seen = set()
    for path in SHIPPED:
        data = from_yaml(path.read_bytes())
        steps = data.get("steps") or data["puzzles"]
        for step in steps:
            if (shape := (step.get("kind"), *sorted(step))) in seen:
                continue
            seen.add(shape)
            lesson = {"title": "T", "steps": [{"kind": "winner"} | step]}
            tab = in_editor(as_yaml(lesson))
            write(tab.go(f"{tab.href}&step=1").tap("More settings"), "text", "New", -1)
            [after] = saved(tab)["steps"]
            assert "New" in str(after["text"])
            assert after | {"text": ""} == lesson["steps"][0] | {"text": ""}


def test_every_lesson_and_theme_is_offered_as_a_start_and_a_copy_leaves_it_alone():
    tab, library = Tab(EDIT).tap("Start from a ready-made one"), shipped_library()
    offered = [b["action"] for b in tab.blocks("dialog", "edit-sources") if "action" in b]
    assert len(offered) == len(library.all_lessons + library.puzzle_sets)
    for action in offered:
        assert "draft" in Tab(EDIT).send(*action).address.params
    write(tab.send("draft-copy", "steps", "sevens"), "title", "Our sevens")
    assert tab.tap("Share").address.params["lesson"] == "own-sevens"
    assert "Our sevens" not in tab.go("./learn?lesson=sevens").text()


def test_an_impossible_step_is_told_survives_a_reload_and_is_not_presented():
    tab = cards(begun(), "9C AS 5D 5H")
    tab.send(*tab.actions("edit-size")[1])
    assert "must be of one rank" in tab.text("edit-verdict")
    tab = Tab(tab.href, tab.storage)
    assert "Not possible" in tab.text("edit-verdict")
    assert "Finish step 1" in tab.tap("Present").text(part="notice")
    assert "Answer: 9♣ 9♥" in cards(tab, "AS 9H").text("edit-verdict")


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("trick: 9C+AS 5D+5H", "9♣+A♠ cannot be led"),
        ("trick: 9C AS!", "A♠ may not bark: a bark goes with playing Pore (K♥) or Rakki (8♠)."),
        ("trick: 9C AS, show: [{cards: JS KH, ranked: true}]", "These cards rank K♥ J♠."),
        ("kind: relative, game: knuffeln, chosen: HS, trick: 9C+9S AH+AS", "Knüffeln is played"),
        ("kind: relative, game: brus, trick: 5S! 9C", "5♠ cannot be risked here in Danish Brus"),
        ("kind: force, hands: [5C 5S 5H, JC KH 8S], tricks: [4, 4], within: 1", "cannot be forced"),
        ("kind: best, hand: 5C 5S 5H, tricks: [0, 0]", "No play is sure to win"),
    ],
)
def test_an_impossible_step_is_flagged_at_once_in_plain_words(step, said):
    tab = in_editor(f"title: T\npuzzles: [{{id: a, {step}}}]".encode())
    assert "Not possible" in tab.text("edit-step")
    assert "Ready" not in tab.text()
    assert said in tab.go(f"{tab.href}&step=1").text("edit-verdict")


@pytest.mark.parametrize(("game", "offers"), [("brus", 1), ("alkort", 0)])
def test_only_a_card_that_can_be_risked_offers_to_announce_it(game, offers):
    step = f"kind: relative, game: {game}, trick: 9C KH 6D 9S"
    tab = in_editor(f"title: T\npuzzles: [{{id: a, {step}}}]".encode())
    assert len(tab.go(f"{tab.href}&step=1").actions("edit-bark")) == offers


def test_a_false_best_play_gives_way_to_the_true_one():
    step = "kind: best, hand: JC 5S 5H, trick: 9C, tricks: [4, 0], gone: 9S 9H 9D AC, best: 5S"
    tab = in_editor(f"title: T\npuzzles: [{{id: a, {step}}}]".encode())
    assert "is 5♠, but the right plays are J♣" in tab.go(f"{tab.href}&step=1").text("edit-verdict")
    assert "Ready" in tab.tap("Use the answer that the rules give").text("edit-verdict")


def test_a_draft_is_not_ready_with_more_deals_than_a_file_may_have():
    data = from_yaml(next(path for path in SHIPPED if "force" in path.name).read_bytes())
    store = Store()
    assert draft_at(store, begin(store, data, "a.yaml")).faulty_steps == []
    data["puzzles"] = data["puzzles"][:1] * (MAX_POSITIONS + 1)
    assert draft_at(store, begin(store, data, "b.yaml")).faulty_steps[-1] == MAX_POSITIONS


def test_a_relatives_trick_has_a_place_for_each_of_six_players():
    tab = cards(begun("In a related game"), "9C 9S 9H AS AH JC")
    assert "6th" in tab.text("edit-preview")


def test_a_copy_or_an_opened_file_is_in_the_picker_before_any_edit():
    tab = Tab(EDIT).send("draft-copy", "steps", "sevens").go(EDIT).upload("mine.yaml", MINE)
    assert re.fullmatch("Sevens.* Mine", tab.go("./teach?view=pick&shelf=own").text("teach-rows"))


def test_a_quiz_names_the_rule_that_a_class_is_marked_on():
    quiz(tab := begun("Quiz"))
    [step] = check_file(Path("a.yaml"), download(tab.tap("None").tap("A pack of 36"))).content.steps
    assert step.rules_tested() == ("pack",)
    assert "tests" not in saved(tab.tap("A pack of 36").tap("None"))["steps"][0]


def test_a_rehearsal_leads_back_to_the_draft():
    tab = cards(begun(), "7H JC").tap("Overview")
    draft = tab.address
    assert tab.tap("Present").tap("End the presentation").address == draft
    assert tab.tap("Share").tap("Back").address == draft


def test_an_undone_move_keeps_its_step_open():
    tab = begun().tap("Add a step").tap("Quiz").tap("Up").tap("Undo")
    assert "2. Quiz" in tab.text("edit-step-head")


@pytest.mark.parametrize("model", get_args(Step))
def test_every_kind_of_step_has_a_name_for_a_teacher(model):
    [kind] = get_args(model.model_fields["kind"].annotation)
    assert f"edit.kind.{kind}.name" in words_in("en").catalogue


def test_a_draft_runs_as_a_live_class(tmp_path):
    tab = cards(begun(rooms=str(tmp_path / "rooms.sqlite")), "7H JC").tap("Overview")
    assert tab.tap("Live class").address.params["view"] == "class"
    assert "My lesson" in tab.text()
    assert "0 pupils" in tab.go("./teach").text("teach-resume")


def test_a_setting_brings_along_what_it_needs():
    tab = begun("Count").tap("Counters that a deal earns").tap("The final score")
    assert "Answer: 6" in tab.text("edit-verdict")
    tab.tap("The final score").tap("Tricks that the winner scores")
    assert "Answer: 2" in cards(tab.tap("2"), "9C 9H 5D 5H").text("edit-verdict")
    tab.tap("Add a step").tap("In a related game").send("open", "edit-choice", "game").tap(
        "Karnöffel"
    )
    assert "Answer: J♥" in cards(tab, "KH JH").text("edit-verdict")


def test_the_next_card_fills_the_place_of_one_taken_back():
    assert saved(cards(begun(), "7H JC KC JC 8S 5D"))["steps"][0]["trick"] == "7H 8S KC 5D"


def test_the_preview_can_be_answered_and_leaves_no_progress():
    tab = cards(begun(), "7H JC").answer("1")
    assert tab.blocks(style="missed")
    assert "7♥ wins the trick" in tab.answer("0").text("edit-preview")
    assert {key.split("/")[0] for key in tab.storage} == {"shelf", "shelf-edit", "shelf-latest"}


def test_moving_copying_deleting_and_typing_are_undone_and_redone():
    def texts():
        return [step.get("text") for step in saved(tab)["steps"]]

    tab = write(cards(begun(), "7H JC"), "text", "A").tap("Copy")
    write(write(tab, "text", "B"), "text", "Bee").tap("Up")
    assert texts() == ["Bee", "A"]
    [delete] = tab.actions("edit-delete")
    tab.send(*delete).send(*delete)
    undone = [texts(), *(tab.tap("Undo") and texts() for _ in range(4))]
    assert undone == [["A"], ["Bee", "A"], ["A", "Bee"], ["A", "A"], ["A"]]
    tab.tap("Redo").tap("Redo")
    assert texts() == ["A", "Bee"]


@pytest.mark.parametrize("text", ['No: "ä" #1', "*a\n\n- b", "010", "{x}", "<<", "yes"])
def test_any_sentence_comes_back_from_the_file(text):
    tab = write(cards(begun(), "7H JC"), "text", text)
    assert check_file(Path("a.yaml"), download(tab)).content.steps[0].text.en == text


def test_one_language_is_enough_and_both_are_possible():
    tab = write(Tab(EDIT, language="fi").tap("Uusi pulmasarja"), "title", "Seiskat")
    write(tab.tap("Kirjoita suomeksi ja englanniksi"), "title", "Sevens").tap("Kuka voittaa?")
    assert saved(Tab(tab.href, tab.storage))["title"] == {"fi": "Seiskat", "en": "Sevens"}


def test_an_own_file_is_edited_in_place_and_can_be_had_back():
    tab = Tab("./teach?view=own").upload("mine.yaml", MINE).tap("Edit")
    cards(tab.go(f"{tab.href}&step=1"), "KC")
    assert saved(tab)["puzzles"] == [{"id": "a", "trick": "7H JC KC", "teaches": "seven-led"}]
    assert b"KC" in tab.go("./teach?view=own").tap("Download").downloads["mine.yaml"]
    tab.go(EDIT).tap("Back to the uploaded file")
    assert tab.go("./teach?view=own").tap("Download").downloads["mine.yaml"] == MINE
    tab.go(EDIT).tap("Undo")
    assert b"KC" in tab.go("./teach?view=own").tap("Download").downloads["mine.yaml"]


def test_a_draft_never_overwrites_a_file_that_was_uploaded_since():
    tab = Tab("./teach?view=own").upload("mine.yaml", MINE).tap("Edit")
    draft, newer = tab.href, MINE.replace(b"Mine", b"Newer")
    write(tab.go("./teach?view=own").upload("mine.yaml", newer).go(draft), "title", "Edited")
    assert tab.go(EDIT).tap("Download").downloads == {"mine-2.yaml": newer}
    assert "Edited" in tab.text()


def test_a_wrong_file_is_mended_and_an_unreadable_one_is_refused():
    tab = Tab(EDIT).upload("bad.yaml", b"title: T\n\tpuzzles: x")
    assert "Line 2" in tab.text()
    assert not tab.actions("mend-refused")
    tab.upload("wrong.yaml", MINE.replace(b"answer: 7H", b"answer: JC, colour: red"))
    assert not [key for key in tab.storage if key.startswith("shelf")]
    tab.tap("Fix it in the editor")
    tab.go(f"{tab.href}&step=1").tap("Leave that part out")
    assert "Answer: 7♥" in tab.tap("Use the answer that the rules give").text("edit-verdict")


def test_stored_drafts_and_the_labs_old_set_open_whole():
    tab = Tab(EDIT, json.loads(SAMPLE.read_text("utf-8"))).tap("Class 7B")
    puzzles = check_file(Path("a.yaml"), download(tab)).content.puzzles
    assert [each.verdict.winner for each in puzzles] == [3, None]
    assert "Class 7B" in tab.tap("Present").text()
    steps = saved(tab.go(EDIT).tap("My lesson"))["steps"]
    assert [step["trick"] for step in steps] == ["7H JC", "9C"]


@pytest.mark.parametrize("language", ["en", "fi"])
def test_no_run_of_taps_breaks_the_editor(language):
    chance = Random(language)
    tab = Tab(EDIT, language=language).send("draft-new", "steps")
    for _ in range(500):
        blocks = tab.blocks("dialog") or tab.blocks()
        offered = [b["action"] for b in blocks if "action" in b and not b.get("disabled")]
        name = chance.choice(sorted({action[0] for action in offered} - {"edit-use"}))
        action = chance.choice([action for action in offered if action[0] == name])
        tab.send(*action, *["Words"] * (name == "edit-text"))
        # A file's keys are quoted in its mistakes.
        assert not re.search(r'"|\b[2-9AJQK][CSHD]\b', tab.text("edit-verdict"))
