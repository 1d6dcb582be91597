from random import Random

import pytest

from pore import Rules, parse_card
from pore.engine.ranking import FELLER, SEVENS, THE_18, WORTHLESS
from pore.engine.rules import TABLES
from pore.language.words import LANGUAGES
from pore.play.match import MATCH_KEY
from pore.play.position_draft import DRAFT_KEY, Draft
from pore.play.records import record_from_yaml, record_params, record_to_yaml
from pore.play.running_score import REMEMBERED, GameResult, RunningScore, running_score
from pore.storage.store import SET_ASIDE, Store, encode
from tests.seated import match_of, played_out, random_record, screens_of_a_game, seated
from tests.tab import Tab

RECORD = random_record(Rules("four", counters=2), 5)
LINK = "./table?game=" + record_params(RECORD)["game"]


def cards_on(tab, style=None):
    return {block["card"] for block in tab.blocks(style=style) if "card" in block} - {"back"}


def in_menu(tab, *labels):
    tab.tap("Menu").tap("Sandbox")
    for label in labels:
        tab.tap(label)
    return tab.send("close")


def countdown(tab):
    return next((block for block in tab.blocks() if block.get("kind") == "Countdown"), None)


def score_of(tab):
    score = running_score(Store(tab.storage), match_of(tab))
    return score.games, score.points


def pick(tab, pile, cards):
    tab.tap(pile)
    for card in cards.split():
        taps = (block["action"] for block in tab.blocks("dialog", "pick") if "action" in block)
        tab.send(*next(action for action in taps if action[-1] == card))
    return tab.send("close")


@pytest.mark.parametrize("table", TABLES)
def test_open_hands_show_every_hand_and_never_the_stock(table):
    tab = in_menu(seated(table=table), "All hands open")
    game = match_of(tab).game
    piles = (*game.hands, *(play.cards for play in game.trick.plays))
    assert cards_on(tab) == {str(card) for pile in piles for card in pile}


def test_taking_over_another_seat_hands_the_old_one_to_a_bot_and_hides_it():
    tab = in_menu(seated(table="four"), "South", "West")
    assert match_of(tab).held == (1,)
    for _ in screens_of_a_game(tab):
        match = match_of(tab)
        if tab.actions("play"):
            assert match.game.to_move == 1
            assert cards_on(tab, "hand") == set(map(str, match.game.hands[1]))
            assert cards_on(tab).isdisjoint(map(str, match.game.hands[0]))
    assert "South–North" in tab.text()


def test_playing_every_seat_leaves_no_move_to_a_bot():
    tab = played_out(Tab("./table").tap("Three").tap("Sandbox").tap("Play every seat"))
    match = match_of(tab)
    assert match.is_over
    assert match.chosen == tuple(range(match.made))


def test_the_bots_are_watched_move_by_move_and_a_trick_stays_longer():
    tab = Tab("./table").tap("Sandbox").tap("Fast").tap("Watch the bots")
    while clock := countdown(tab):
        before = match_of(tab)
        if not tab.blocks(style="tip"):
            assert clock["seconds"] in ((1.2, 2.1) if before.paused else (0.3,))
        assert match_of(tab.send(*clock["action"])).made == before.made + (not before.paused)
    assert match_of(tab).is_over


def test_watching_can_be_paused_and_stepped_and_a_late_tick_does_nothing():
    tab = Tab("./table").tap("Sandbox").tap("Watch the bots")
    tick = countdown(tab)["action"]
    assert not countdown(tab.tap("Pause"))
    assert match_of(tab.tap("One move").send(*tick)).made == 1
    assert countdown(tab.tap("Watch"))
    assert not countdown(Tab("./table", tab.storage))
    assert not countdown(tab.tap("Menu"))


def test_the_pace_times_the_bots_replies():
    tab = seated(table="four").tap("Menu").tap("Slow").tap("Close")
    beats = [beat for screen in screens_of_a_game(tab) for beat in screen.screen["beats"]]
    assert {beat["milliseconds"] for beat in beats} == {1500}


def test_a_whole_game_is_undone_and_redone_with_the_same_cards():
    tab = played_out(seated(table="three", length="short"))
    end, turns = match_of(tab), []
    while tab.actions("undo"):
        turns.append(match_of(tab.tap("Undo")).game)
    assert len(turns) == len(end.chosen)
    for game in reversed(turns[:-1]):
        assert match_of(tab.tap("Redo")).game == game
    assert match_of(tab.tap("Redo").tap("See the score")) == end


def test_another_move_after_undo_drops_the_redo_and_draws_from_the_same_stock():
    tab = seated()
    stock, (first, *_, last) = match_of(tab).game.stock, tab.actions("play")
    assert tab.send(*first).tap("Undo").actions("redo")
    assert not tab.send(*last).actions("redo")
    assert match_of(tab).game.stock == stock[2:]


def test_the_tracker_strikes_out_what_the_seat_has_seen():
    tab = in_menu(seated(table="four"), "Card tracker", "All hands open")
    for _ in screens_of_a_game(tab):
        match = match_of(tab)
        moment, game = match.moment, match.line.after(match.made - match.paused)
        last_play = moment.ended.trick.plays[-1].cards if moment.ended else ()
        hidden = {c for pile in (*game.hands[1:], game.stock) for c in pile} - set(last_play)
        tracked = [block for block in tab.blocks() if block.get("style") == "tracked"]
        out = {parse_card(block["children"][0]["text"]) for block in tracked}
        assert out == hidden & {*THE_18, *SEVENS, FELLER}


def test_the_running_score_adds_games_and_counts_none_twice():
    tab = played_out(seated(table="three"))
    first = match_of(tab).game.score
    assert score_of(tab) == (1, first)
    assert score_of(tab.tap("Undo")) == (0, (0, 0, 0))
    assert score_of(played_out(tab)) == (1, first)
    second = match_of(played_out(tab.tap("Play again"))).game.score
    again = Tab("./table", tab.storage)
    assert score_of(again) == (2, tuple(map(sum, zip(first, second, strict=True))))
    assert score_of(again.tap("Running score, 2 deals").tap("Start again from zero"))[0] == 0


def test_the_running_score_stays_small_and_keeps_its_totals():
    score = RunningScore(points=(0, 0), wins=(0, 0))
    for game in range(200):
        score = score.counting(GameResult(game=str(game), winner=1, points=(-2, 2)))
    assert (len(score.latest), score.wins, score.points) == (REMEMBERED, (0, 200), (-400, 400))


def test_a_position_is_set_up_by_picking_cards_and_played_from():
    tab = Tab("./table").tap("Sandbox").tap("Set up a position")
    pick(pick(tab, "You", "JC 7H 5D"), "Next cards of the stock", "9C AS")
    pick(pick(tab, "Pick won cards", "KH"), "Opponent", "8S 6D QH")
    tab.tap("One trick more").tap("One counter fewer").send("give-role", "leader", 1).tap("Start")
    start = match_of(tab).line.after(0)
    assert [" ".join(map(str, hand)) for hand in start.hands] == ["JC 7H 5D", "8S 6D QH"]
    assert [str(card) for card in (*start.stock[:2], start.won[0][0])] == ["9C", "AS", "KH"]
    assert (start.tricks, start.counters, start.leader) == ((2, 0), (11, 12), 1)
    assert cards_on(tab, "hand") == {"JC", "7H", "5D"}


@pytest.mark.parametrize(
    ("spoil", "explanation"),
    [
        (lambda tab: pick(tab, "Next cards of the stock", "JC"), "You: 2 cards in hand"),
        (lambda tab: [tab.tap("One trick more") for _ in range(5)], "already have won the deal"),
        (lambda tab: [tab.tap("One counter fewer") for _ in range(12)], "already won the game"),
    ],
)
def test_an_impossible_position_is_explained_and_cannot_be_started(spoil, explanation):
    tab = pick(Tab("./table?view=position"), "You", "JC").tap("Deal the rest")
    assert tab.actions("begin")
    spoil(tab)
    assert explanation in tab.text("feedback")
    assert not tab.actions("begin")
    assert MATCH_KEY not in tab.send("begin").storage


def test_a_game_is_saved_and_its_link_replays_the_same():
    tab = played_out(seated()).tap("Save or share").tap("Save as a file")
    (saved,) = tab.downloads.values()
    href = next(block["href"] for block in tab.blocks("dialog") if block["kind"] == "Share")
    assert record_from_yaml(saved) == match_of(tab).record
    assert href == "./table?game=" + record_params(match_of(tab).record)["game"]


def test_a_replay_steps_to_the_end_and_back_and_leaves_the_own_game_alone():
    tab = seated()
    before = dict(tab.storage)
    tab.tap("Menu").tap("Sandbox").upload("game.yml", record_to_yaml(RECORD).encode("utf-16"))
    assert cards_on(tab) == {str(card) for hand in RECORD.after(0).hands for card in hand}
    screens = [tab.screen["body"]]
    while ["step-replay", "on"] in tab.actions("step-replay"):
        screens.append(tab.tap("Next").screen["body"])
    assert len(screens) == len(RECORD.moves) * 5 // 4 + 1
    for screen in reversed(screens[:-1]):
        assert tab.tap("Previous").screen["body"] == screen
    assert tab.tap("Menu").tap("The end").screen["body"] == screens[-1]
    assert "beat" in tab.tap("Last trick").text(part="dialog")
    assert tab.storage == before


def test_playing_on_from_a_replay_warns_and_then_takes_the_chosen_seat():
    tab = seated().go(LINK).tap("Next").tap("Next").tap("Play on")
    assert "replaces your game" in tab.text(part="dialog")
    match = match_of(tab.tap("West"))
    assert (match.held, match.record.upto(2)) == ((1,), RECORD.upto(2))
    assert match_of(played_out(tab)).is_over


def test_a_replay_can_be_presented():
    hrefs = [block.get("href") for block in Tab(LINK).blocks()]
    assert "./teach?view=present&game=" + record_params(RECORD)["game"] in hrefs


def test_a_bad_file_or_link_is_refused_in_finnish_and_the_game_is_kept():
    tab = seated(language="fi")
    before, text = dict(tab.storage), record_to_yaml(RECORD.upto(2)) + "  - 2C\n"
    assert "Rivi 13: Lyönti 3, 2C" in tab.tap("Valikko").tap("Vapaa peli").upload(
        "a", text.encode()
    ).text(part="dialog")
    assert "tyhjä" in tab.upload("a", b"").text(part="dialog")
    assert "yli 2 Mt" in tab.send("open-file", "a", "too large!").text(part="dialog")
    assert "katkennut ennen lyöntiä" in tab.go(LINK[:-5]).text()
    assert tab.tap("Pelipöytään").actions("play")
    assert tab.storage == before


def tap_at_random(seed, taps):
    """Two tabs of one browser, so that each also meets a game changed under it."""
    chance, first = Random(seed), seated(seed, LANGUAGES[seed % 2], table=list(TABLES)[seed % 4])
    tabs = [first, Tab("./table", first.storage)]
    for _ in range(taps):
        tab = tabs[chance.random() < 0.15]
        blocks = tab.blocks("dialog") or tab.blocks()
        live = [b for b in blocks if b.keys() & {"action", "href"} and not b.get("disabled")]
        live = [b for b in live if b.get("href", "./table").startswith("./table")]
        moves = [
            b for b in live if b.get("action", [""])[0] in ("play", "move-on", "try", "step-replay")
        ]
        block = chance.choice(moves if moves and chance.random() < 0.7 else live)
        yield tab.go(block["href"]) if "href" in block else tab.send(*block["action"])


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_taps_fails_or_damages_what_is_stored(seed):
    for tab in tap_at_random(seed, 150):
        assert not any(key.startswith(SET_ASIDE) for key in tab.storage)


@pytest.mark.parametrize("table", TABLES)
def test_tricks_without_named_cards_are_won_with_cards_that_do_not_matter(table):
    rules = Rules(table)
    draft = Draft.empty(table).model_copy(update={"tricks": (4,) * rules.sides})
    for seed in range(20):
        game = draft.toggled("won-0", "JC").filled(Random(seed)).position().start(rules, seed)
        assert {card for pile in game.won for card in pile} - {*WORTHLESS} == {parse_card("JC")}
        assert sum(map(len, game.won)) == 4 * rules.sides


def test_the_editor_names_a_card_of_worth_that_must_stand_for_a_trick():
    draft = Draft.empty("two")
    for card in WORTHLESS:
        draft = draft.toggled("discards", str(card))
    draft = draft.stepped("tricks", 0, 1).filled(Random(0))
    tab = Tab("./table?view=position", {DRAFT_KEY: encode(draft)})
    assert "the won cards include 6♦." in tab.text()
    assert match_of(tab.tap("Start")).game.won[0] == (parse_card("6D"),)
