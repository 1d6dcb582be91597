import re
from dataclasses import replace
from urllib.parse import urlencode

import pytest

from pore.classroom.demonstration import FIRST_SEED, demonstration
from pore.content.library import shipped_library
from pore.content.steps import ExplainStep
from pore.engine.rulebook import Rule
from pore.language.words import LANGUAGES
from pore.play.records import record_params
from pore.screens.address import Address
from pore.screens.kit.blocks import as_json
from pore.screens.pages.teach.presenter.deck import Deck
from pore.screens.pages.teach.presenter.slide_view import slide_parts
from pore.screens.pages.teach.subjects import subject_of
from pore.screens.visit import Site, Visit
from pore.storage.store import Store
from pore.training.progress.course import comes_before
from tests.tab import Tab, blocks_in

LIBRARY = shipped_library()
SHIPPED = [{"lesson": each.id} for each in LIBRARY.all_lessons]
SHIPPED += [{"theme": each.id} for each in LIBRARY.puzzle_sets]
# A room has nothing to tap or press.
OPERATING = re.compile(r"\b(tap|select|press|button|napaut\w+|paina\w*)\b", re.IGNORECASE)
SEVEN = "./teach?view=present&trick=7D-JC-KH-8S"


def press(tab, *keys):
    for key in keys:
        button = next(block for block in tab.blocks() if key in block.get("keys", ()))
        tab.press(button)
    return tab


def cards(tab, style="trick"):
    return [block["card"] for block in tab.blocks(style=style) if "card" in block]


def test_a_trick_comes_one_card_at_a_time_and_its_answer_last():
    tab = Tab(SEVEN)
    for count, key in enumerate((" ", "ArrowRight", "ArrowDown", "PageDown"), 1):
        assert cards(tab) == ["7D", "JC", "KH", "8S"][:count]
        assert not tab.blocks(style="wins")
        assert tab.text("feedback") == ""
        press(tab, key)
    assert cards(tab, "wins") == ["7D"]
    assert "Answer: 7♦ Pystykorva J♣ does not beat 7♦" in tab.text("feedback")
    assert cards(press(tab, "PageUp", "ArrowLeft", "ArrowUp")) == ["7D", "JC"]


def test_the_place_and_the_counts_survive_a_restart_and_no_progress_is_written():
    tab = press(Tab("./teach?view=present&lesson=trumps"), "s", "s", " ", "1", "2")
    before = tab.screen["body"]
    tab.restart_server()
    assert tab.screen["body"] == before
    assert "12" in tab.text("ballot")
    while "All done!" not in tab.text():
        press(tab, " ")
    assert tab.storage == {}


@pytest.mark.parametrize("params", SHIPPED, ids=lambda params: "-".join(*params.items()))
def test_every_question_names_all_its_answers_and_is_followed_by_its_verdict(params):
    language = LANGUAGES[SHIPPED.index(params) % 2]
    visit = Visit(Address("teach", params), Store(), Site(LIBRARY), language)
    deck = Deck(visit, subject_of(visit))
    at, asked = deck.after(deck.beginning), None
    while slide := deck.slide(at):
        assert slide.answers == asked
        drawn = [b for part in as_json(slide_parts(visit, slide, at)) for b in blocks_in(part)]
        assert not any(block.get("selectable") for block in drawn)
        assert not OPERATING.search(" ".join(block.get("text", "") for block in drawn))
        at = deck.after(at)
        if asked := slide.asks:
            is_early = comes_before(LIBRARY.lessons, asked.step, Rule.VOID_TRICK)
            assert set(asked.labels) == set(asked.step.choices(asked.done)) - (
                {"nobody"} if is_early else set()
            )
            assert len(set(asked.labels.values())) == len(asked.labels)
            for wrong in list(asked.labels.keys() - set(asked.right))[:1]:
                assert (reason := asked.choices[wrong].reason)
                assert not OPERATING.search(reason)
            for answer in asked.labels:
                at = at.turned_to(answer).counted(asked.key, 3).turned_to(None)
    assert at.step == deck.end
    assert asked is None


def test_one_tap_for_each_answer_gives_the_tally_and_the_misconception():
    tab = press(Tab(SEVEN), " ", " ", " ").tap("Show of hands")
    for count in (5, 18, 4, 0, 3):
        assert not tab.blocks(style="correct")
        tab.send(*tab.actions("count-hands")[count])
    tab.tap("Reveal")
    assert "5 of 30 were right" in tab.text("tally")
    assert "Top mistake: J♣ Those who chose it may think that" in tab.text("tip")
    assert "seven" in tab.text("tip")
    assert cards(tab, "wins") == ["7D"]


def test_a_revealed_quiz_keeps_its_question_beside_the_tally():
    tab = press(Tab("./teach?view=present&lesson=turns"), " ", "7", "h", " ")
    assert "of 7" in tab.text("tally")
    assert "who deals now?" in tab.text("task")


def test_counts_can_be_typed_and_corrected():
    tab = press(Tab(SEVEN), " ", " ", " ", "1", "3", "Backspace", "2", " ", "9", " ", "ArrowLeft")
    press(tab, "4", "h", " ")
    assert "12 of 16 were right" in tab.text("tally")


def test_a_tap_on_a_card_counts_its_hands_instead_of_answering():
    tab = press(Tab(SEVEN), " ", " ", " ").answer("2")
    assert tab.text("counting").startswith("K♥")
    assert not tab.blocks(style="missed")


def test_wrong_answers_that_tie_are_both_explained_and_a_right_room_hears_of_none():
    tab = press(Tab("./teach?view=present&trick=AH-9D-KS"), " ", " ", "5", " ", " ", "5", "h", " ")
    assert "aces rank above nines" in tab.text("tip")
    assert tab.text().count("nines rank above aces") == 1
    assert "Top mistake: K♠" in tab.text("tip")
    press(tab, "Home", " ", " ", "h", " ", "9", "h", " ")
    assert "9 of 9" in tab.text("tally")
    assert tab.text("tip") == ""


def test_an_explanation_holds_its_verdict_back_until_all_cards_are_down():
    step = ExplainStep(id="shown", kind="explain", text="A six wins.", trick="KD QS 6H")
    lesson = LIBRARY.lessons[0].model_copy(update={"steps": (step,)})
    tab = Tab("./teach?view=present&lesson=pack", library=replace(LIBRARY, lessons=(lesson,)))
    press(tab, *" " * (len(step.trick) - 1))
    assert len(cards(tab)) == len(step.trick)
    assert not tab.blocks(style="wins") + tab.blocks(style="mark")
    assert press(tab, " ").blocks(style="wins")


def test_a_scripted_deal_shows_every_seats_play_by_itself():
    step = next(each for each in LIBRARY.lessons if each.id == "deal").steps[1]
    tab, seen = press(Tab("./teach?view=present&lesson=deal"), "s", "s"), [0]
    while press(tab, " ").blocks(style="table"):
        seen.append(len([b for b in tab.blocks(style="seat") if b.get("moves")]))
    assert seen == [0, 1, 2] * (len(step.moves) // 2)


def test_a_mistake_in_a_deal_gets_its_reason_without_the_question_again():
    tab = press(Tab("./teach?view=present&lesson=deal"), "s", "s", " ")
    question = tab.text("prompt")
    press(tab, "9", "h", " ")
    assert "A♠" in tab.text("tip")
    assert question not in tab.text("tip")


def test_what_if_opens_the_trick_in_the_lab_and_leads_back():
    tab = press(Tab("./teach?view=present&set=7H-KC-KS-JC_chain~9C-AS"), *" " * 5)
    before = tab.screen["body"]
    assert "Pystykorva J♣ wins the trick" in press(tab, "w").text("feedback")
    tab.send("switch", "chain").tap("Back to the presentation")
    assert tab.screen["body"] == before


def test_a_game_shows_every_play_and_asks_before_each_verdict():
    record, tab = demonstration(FIRST_SEED), Tab(f"./teach?view=present&demo={FIRST_SEED}")
    for first in range(0, len(record.moves), 4):
        assert len(cards(press(tab, " "), "open-hand")) == 12
        played = []
        for move in record.moves[first : first + 4]:
            played += move.rstrip("!").split("+")
            assert cards(press(tab, " "), "place") == played
            assert not tab.blocks(style="wins")
        assert tab.tap("Reveal").blocks(style="wins")
    assert "West–East** won the deal" in tab.text("feedback")


def test_a_game_that_stops_in_mid_trick_is_shown_as_far_as_it_goes():
    params = urlencode(record_params(demonstration(FIRST_SEED).upto(6)))
    tab = press(Tab(f"./teach?view=present&{params}"), "s", "s", " ", " ")
    assert cards(tab, "place") == ["AH", "QC"]
    assert "All done!" in press(tab, " ").text()


@pytest.mark.parametrize("view", ["present", "share", "task"])
@pytest.mark.parametrize(
    "query",
    ["", "lesson=nope", "trick=7D-7D", "set=7D", "set=7D-JC_x", "content=abc", "demo=-1", "game=1"],
)
def test_a_broken_link_gives_a_short_note(view, query):
    tab = Tab(f"./teach?view={view}&{query}&lang=fi").send("present", "next")
    assert "Tämä linkki ei toimi" in tab.text()
