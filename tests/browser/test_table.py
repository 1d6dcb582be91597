import pytest
from playwright.sync_api import expect

from pore.engine.notation import parse_cards
from pore.engine.position import Position
from pore.engine.rules import TABLES, Rules
from pore.play.match import MATCH_KEY, Match
from pore.play.records import GameRecord, RelativeRules, record_from_yaml, record_params
from pore.play.table_options import OPTIONS_KEY, TableOptions
from pore.storage.store import decode, encode
from tests.browser.harness import LAPTOP
from tests.seated import new_match, random_record

FAST = TableOptions(pace="fast", moves_on=False)
ON_A_PHONE = {"has_touch": True, "reduced_motion": "reduce"}


@pytest.fixture
def sit(new_learner):
    def sit_at(match, options=FAST, path="/table", **browser):
        stored = {MATCH_KEY: match, OPTIONS_KEY: options}
        texts = {key: encode(record) for key, record in stored.items()}
        return new_learner(stored=texts, **browser).open(path)

    return sit_at


def match_of(learner):
    return decode(learner.page.evaluate(f"localStorage['pore/{MATCH_KEY}']"), Match)


def put_on_table(learner, match):
    learner.page.evaluate(
        """([key, text]) => {
          localStorage[key] = text;
          document.querySelector(".pore").ariaBusy = "true";
          dispatchEvent(new Event("storage"));
        }""",
        [f"pore/{MATCH_KEY}", encode(match)],
    )
    learner.wait()


@pytest.mark.both_editions
def test_a_game_is_played_to_its_end_by_tapping_cards_and_then_reviewed(sit):
    match = Match(line=random_record(Rules("two", counters=2), 7, most=0)).with_replies()[-1]
    learner = sit(match, path="/table?lang=fi", **ON_A_PHONE)
    while not learner.find(".p-finale").count():
        assert learner.overflow() == [0, 0]
        learner.move()
    ended = match_of(learner)
    assert learner.text(".p-won .p-points").startswith(f"{max(ended.game.score)} piste")
    learner.tap("Jaon analyysi")
    learner.tap(learner.find(".p-option").first)
    learner.move()
    expect(learner.find(".p-feedback :is(.p-right, .p-wrong)")).to_have_count(1)
    assert match_of(learner) == ended


def test_a_dialog_holds_the_bots_moves_back_instead_of_skipping_them(sit):
    match = next(m for seed in range(99) if not (m := new_match(seed, table="four")).made)
    learner = sit(match, TableOptions(pace="slow"), reduced_motion="reduce")
    learner.page.clock.install()
    learner.find(".p-hand button").first.click()
    if learner.find(".p-confirm").count():
        learner.find(".p-confirm button").last.click()
    expect(learner.find(".p-table .p-slot")).not_to_have_count(4)
    learner.tap("Ranking")
    empty = learner.find(".p-table .p-slot").count()
    learner.page.clock.run_for(10_000)
    assert learner.find(".p-table .p-slot").count() == empty > 0
    learner.tap("Close")
    expect(learner.find(".p-table .p-slot")).to_have_count(0)


def test_a_double_click_plays_one_card(sit):
    # With both seats in one person's hands, the next card comes up under the pointer at once.
    learner = sit(Match(line=new_match().line.upto(0), seats=(0, 1)))
    learner.find(".p-hand button").first.dblclick(delay=90)
    learner.wait()
    assert match_of(learner).made == 1


def test_a_refresh_and_a_server_restart_in_mid_game_lose_nothing(sit, server):
    learner = sit(new_match(table="three"))
    learner.move()
    table, played = learner.cards(".p-cloth"), match_of(learner)
    learner.reload()
    assert learner.cards(".p-cloth") == table
    server.stop()
    learner.find(".p-buttons .p-primary").click()
    server.start()
    expect(learner.find(".p-hand button")).to_have_count(3, timeout=60_000)
    assert match_of(learner) == played.resumed().with_replies()[-1]


def test_a_deal_is_played_by_keyboard_alone(sit):
    learner = sit(new_match(2), viewport=LAPTOP, reduced_motion="reduce")

    def press(key):
        learner.page.keyboard.press(key)
        learner.wait()

    def tab_to(selector):
        for _ in range(40):
            if learner.find(f"{selector}:focus").count():
                return
            press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    tab_to(".p-hand button")
    while not learner.find(".p-finale").count():
        assert learner.find(":is(.p-hand button, .p-buttons .p-primary):focus").count() == 1
        must_confirm = learner.find(".p-confirm").count()
        press("Enter")
        while must_confirm and learner.find(".p-confirm :disabled").count():
            press("ArrowRight")
            press("Enter")
        if must_confirm:
            tab_to(".p-confirm button")
            press("Enter")
    assert match_of(learner).is_over
    expect(learner.find(":focus")).to_have_text("Play again")


@pytest.mark.both_editions
def test_a_record_is_saved_and_opened_and_a_damaged_one_refused(sit, tmp_path):
    learner = sit(new_match())
    learner.move()
    own = match_of(learner)
    learner.tap("Menu")
    learner.tap("Save or share")
    link = learner.find(".p-share input").input_value()
    with learner.page.expect_download() as download:
        learner.tap("Save as a file")
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    assert record_from_yaml(saved.read_bytes()) == own.record
    (damaged := tmp_path / "damaged.yaml").write_text(saved.read_text() + "  - <b>x</b>\n")
    learner.tap("Close")
    learner.tap("Menu")
    learner.tap("Sandbox")
    for path, shown in ((damaged, "Move 3 cannot be read: “<b>x</b>”"), (saved, "Move 0/2")):
        with learner.page.expect_file_chooser() as chooser:
            learner.tap("Open a game record")
        chooser.value.set_files(path)
        expect(learner.find(".pore")).to_contain_text(shown)
    assert learner.page.url == link
    learner.page.keyboard.press("ArrowRight")
    expect(learner.find(".p-stage-head")).to_contain_text("Move 1/2")
    assert match_of(learner) == own


def test_the_bots_play_on_by_themselves_until_they_are_paused(sit):
    learner = sit(Match(line=new_match(length="full").line, seats=()))
    learner.tap("Watch")
    expect(learner.find(".p-last-trick")).to_have_count(1)
    learner.tap("Pause")
    expect(learner.find(".p-buttons .p-primary")).to_have_text("Watch")
    assert learner.find(".p-countdown").count() == 0


COVERED = """() => [...document.querySelectorAll(":is(.p-seat, .p-hand, .p-peek) .p-card")]
  .filter((card) => {
    const { x, y, width } = card.getBoundingClientRect();
    const corner = document.elementFromPoint(x + width * 0.16, y + width * 0.2);
    return !card.contains(corner);
  }).map((card) => card.dataset.card)"""


def test_every_table_fits_a_phone_in_finnish_and_no_cards_corner_is_covered(sit):
    options = TableOptions(open_hands=True, tracker=True)
    learner = sit(new_match(), options, "/table?lang=fi", **ON_A_PHONE)
    for table in TABLES:
        record = random_record(Rules(table), 3)
        # The wordiest moments: a barked set on the table, and the end of a deal.
        games = enumerate(record.games())
        barked = next(n for n, move in enumerate(record.moves, 1) if "+" in move and "!" in move)
        for count in (barked, next(n for n, game in games if game.deal_number == 2)):
            paused = count % record.rules.seats == 0
            put_on_table(learner, Match(line=record, made=count, paused=paused))
            assert learner.overflow() == [0, 0], (table, count)
            assert learner.page.evaluate(COVERED) == [], (table, count)


UNDER_THE_NAME = """() => {
  const name = document.querySelector(".p-own-hand > .p-plate").getBoundingClientRect();
  return [...document.querySelectorAll(".p-cloth :is(.p-card, .p-bubble, .p-badge)")]
    .filter((part) => {
      const box = part.getBoundingClientRect();
      return Math.min(box.right, name.right) - Math.max(box.left, name.left) > 1
        && Math.min(box.bottom, name.bottom) - Math.max(box.top, name.top) > 1;
    }).map((part) => part.dataset.card ?? part.textContent);
}"""


def crowded_moments():
    """West plays and barks, at one's turn with a first tip, and as the deal ends."""
    hands = ["8S 6D 6H", "KH KS QD", "5C 5S 5H", "8C 8H 8D"]
    for table, seating in TABLES.items():
        cards = tuple(map(parse_cards, hands[: seating.seats]))
        tricks = (0, 4, 1)[: seating.sides]
        for leader, moves in ((1, "KH+KS! 5C+5S 8C+8H"), (1, "QD 5C 8C"), (0, "6D KH! 5C 8C")):
            start = GameRecord(Rules(table), 1, position=Position(cards, (), leader, tricks))
            line = start.then(moves.split()[: seating.seats - leader])
            yield Match(line=line, made=len(line.moves), paused=not leader)


def test_the_finnish_table_fits_small_phones_and_ones_name_lies_clear_of_the_cards(sit):
    learner = sit(new_match(), path="/table?lang=fi", **ON_A_PHONE)
    for match in crowded_moments():
        put_on_table(learner, match)
        for width, height in ((320, 568), (360, 640), (360, 740), (390, 844)):
            learner.page.set_viewport_size({"width": width, "height": height})
            case = (match.line.rules.table, match.line.moves, width, height)
            assert learner.overflow() == [0, 0], case
            assert learner.page.evaluate(UNDER_THE_NAME) == [], case
            said = learner.find(".p-feedback > *").last.bounding_box()
            buttons = learner.find(".p-stage > .p-buttons").bounding_box()
            assert said["y"] + said["height"] <= buttons["y"], case


def test_ones_name_lies_clear_of_ones_won_cards(sit):
    hands = tuple(map(parse_cards, ["8S 6D 6H", "KH KS QD"]))
    start = GameRecord(Rules("two"), 1, position=Position(hands, (), 1, (4, 0))).then(["QD"])
    learner = sit(Match(line=start, made=1), path="/table?lang=fi", **ON_A_PHONE)
    assert len(learner.cards(".p-near .p-won-cards")) == 4
    assert learner.page.evaluate(UNDER_THE_NAME) == []


def test_no_name_is_cut_short_in_a_finnish_replay(learner):
    learner.open("/rules?lang=fi")
    for rules in (Rules("four"), RelativeRules("braus", 6)):
        learner.go(f"./table?lang=fi&game={record_params(GameRecord(rules, 1))['game']}")
        cut = learner.find(".p-side-name, .p-seat-name").evaluate_all(
            "names => names.map((name) => name.scrollWidth > name.clientWidth)"
        )
        assert set(cut) == {False}


def test_the_pickers_numbers_and_labels_show_on_a_phone(sit):
    learner = sit(new_match(), path="/table?view=position", viewport={"width": 390, "height": 844})
    learner.tap("Deal the rest")
    learner.tap(learner.find(".p-position-hand").first)
    # A badge that is clipped away keeps its box, but nothing is hit there.
    shown = learner.find(".p-pick-mark, .p-pick-place").evaluate_all(
        """(badges) => badges.filter((badge) => {
          const { x, y, width, height } = badge.getBoundingClientRect();
          return badge.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).map((badge) => badge.textContent)"""
    )
    assert sorted(shown) == ["1", "2", "3", *["in hand"] * 3]
