"""What must stay in sight on a small phone or at a high zoom, and keys on any layout."""

import re
from itertools import product
from pathlib import Path
from random import Random
from urllib.parse import urlencode

import pytest

from pore.engine.rules import Rules
from pore.play.match import MATCH_KEY, Match
from pore.play.records import GameRecord, RelativeRules, record_params
from pore.storage.store import encode
from pore.web import files
from tests.browser.test_family import BOXES, overlap
from tests.browser.test_teach import PROJECTOR, SEVEN
from tests.family.tables import random_game
from tests.screens.pages.table.test_relatives import asked, first_match

SHORT_PHONE = {"width": 360, "height": 640}


def bottom(box):
    return box["y"] + box["height"]


def can_trade(game):
    return game.to_move == 0 and any(str(m).startswith("trade") for m in game.legal_moves())


@pytest.mark.parametrize(
    ("game", "wanted", "smallest"),
    [("knuffeln", asked("trade-ten"), (320, 568)), ("styrivolt", can_trade, (320, 640))],
)
def test_a_question_is_in_sight_above_its_buttons(new_learner, game, wanted, smallest):
    stored = {MATCH_KEY: encode(first_match(game, wanted))}
    learner = new_learner(stored=stored, locale="fi", reduced_motion="reduce").open("/table")
    for width, height in (smallest, (375, 667), (360, 640)):
        learner.page.set_viewport_size({"width": width, "height": height})
        note = learner.find(".p-feedback .p-note").bounding_box()
        assert bottom(note) <= learner.find(".p-stage > .p-buttons").bounding_box()["y"] + 1
    assert bottom(learner.find(".p-hand").bounding_box()) <= note["y"]
    assert learner.overflow() == [0, 0]


@pytest.mark.parametrize("language", ["en", "fi"])
def test_every_way_to_play_is_in_sight_on_a_short_phone(new_learner, language):
    learner = new_learner(viewport=SHORT_PHONE).open(f"/table?lang={language}")
    assert learner.find(".p-with-people .p-button").count() == 4
    assert learner.overflow() == [0, 0]


@pytest.mark.parametrize(("game", "players"), [("knuffeln", 4), ("styrivolt", 4), ("braus", 6)])
def test_a_replay_of_large_hands_fits_a_short_phone(new_learner, game, players):
    moves = random_game(game, players, 1)[1][:20]
    query = urlencode(record_params(GameRecord(RelativeRules(game, players), 1).then(moves)))
    learner = new_learner(viewport=SHORT_PHONE, reduced_motion="reduce")
    learner.open(f"/table?{query}&lang=fi")
    for _ in moves:
        assert learner.overflow() == [0, 0]
        learner.page.keyboard.press("ArrowRight")
        learner.wait()


def test_yes_and_no_stay_on_the_felt_of_the_smallest_phone(new_learner):
    learner = new_learner(viewport={"width": 320, "height": 568}).open("/learn?lesson=turns")
    for answer in ("The player on my left", "I do", "The player on my right"):
        learner.tap(answer)
        learner.tap("Continue")
    no = learner.page.get_by_role("button", name="No", exact=True).bounding_box()
    assert bottom(no) <= bottom(learner.find(".p-felt").bounding_box())


def test_nothing_covers_the_editors_field_at_400_percent_zoom(new_learner):
    teacher = new_learner().open("/teach?view=edit")
    teacher.tap(teacher.page.get_by_role("button", name="New lesson"))
    teacher.tap(teacher.find(".p-edit-tile").first)
    teacher.page.set_viewport_size({"width": 320, "height": 180})
    assert teacher.page.get_by_label("Your own question").evaluate(
        """field => {
            field.scrollIntoView({ block: "center" });
            const { x, top, bottom } = field.getBoundingClientRect();
            return [top + 3, bottom - 3].every(y => document.elementFromPoint(x + 20, y) === field);
        }"""
    )


def test_a_letter_key_goes_by_its_place_only_where_it_has_no_latin_letter(new_learner):
    teacher = new_learner(viewport=PROJECTOR).open(SEVEN)
    for key, dialogs in (("p", 0), ("к", 1)):  # The key of R, in Dvorak and in Russian.
        pressed = {"key": key, "code": "KeyR"}
        teacher.find(".p-projector-bar .p-primary").dispatch_event("keydown", pressed)
        teacher.wait()
        assert teacher.find("dialog[open]").count() == dialogs


def test_safari_is_told_wherever_selecting_is_switched():
    styles = "".join(p.read_text("utf-8") for p in Path(files.__file__).parent.rglob("*.css"))
    prefixed = re.findall(r"-webkit-user-select: (\w+)", styles)
    assert prefixed
    assert re.findall(r" user-select: (\w+)", styles) == prefixed


@pytest.mark.parametrize(
    ("table", "seed", "moves", "under", "over"),
    [
        ("two", 2, 0, ".p-pile .p-small", ".p-far .p-backs .p-card, .p-far .p-place"),
        ("four", 3, 19, ":is(.p-left, .p-right) .p-won-cards .p-card", ".p-place .p-card"),
    ],
)
def test_cards_cover_neither_the_piles_nor_the_won_cards(
    new_learner, table, seed, moves, under, over
):
    line, chance = GameRecord(Rules(table), seed), Random(seed)
    for _ in range(moves):
        line = line.then([str(chance.choice(line.game.legal_moves()[:4]))])
    stored = {MATCH_KEY: encode(Match(line=line, made=moves))}
    learner = new_learner(stored=stored, reduced_motion="reduce").open("/table")
    for size in (SHORT_PHONE, {"width": 390, "height": 844}):
        learner.page.set_viewport_size(size)
        pairs = list(product(*(learner.find(each).evaluate_all(BOXES) for each in (under, over))))
        assert pairs
        assert [pair for pair in pairs if overlap(*pair)] == []


@pytest.mark.parametrize("table", ["two", "four"])
@pytest.mark.parametrize("language", ["en", "fi"])
def test_a_far_dealer_keeps_between_the_piles_and_the_last_trick(new_learner, table, language):
    lines = (GameRecord(Rules(table), seed) for seed in range(20))
    line = next(each for each in lines if each.game.dealer == each.game.seats // 2)
    while not (line.game.history and line.game.to_move == 0 and sum(line.game.tricks)):
        line = line.then([str(line.game.legal_moves()[0])])
    stored = {MATCH_KEY: encode(Match(line=line, made=len(line.moves)))}
    learner = new_learner(stored=stored, locale=language, reduced_motion="reduce").open("/table")
    beside, seat = (
        ".p-pile .p-small, .p-last-trick .p-small",
        ".p-far :is(.p-plate, .p-backs .p-card)",
    )
    assert learner.find(".p-far .p-dealer").count() == learner.find(".p-last-trick").count() == 1
    for size in (SHORT_PHONE, {"width": 320, "height": 568}):
        learner.page.set_viewport_size(size)
        pairs = product(*(learner.find(each).evaluate_all(BOXES) for each in (beside, seat)))
        assert [pair for pair in pairs if overlap(*pair)] == []


def test_the_name_in_the_header_is_clear_of_the_finnish_ranking_button(new_learner):
    learner = new_learner(viewport={"width": 320, "height": 568}, locale="fi").open("/")
    (name,) = learner.find(".p-brand .p-button-label").evaluate_all(BOXES)
    ranking = learner.page.get_by_role("button", name="Arvojärjestys").bounding_box()
    assert name["x"] + name["width"] <= ranking["x"]
