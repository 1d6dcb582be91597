from base64 import b64encode

import pytest

from pore import new_relative, parse_card
from pore.family.events import Noted, Scored
from pore.family.variants import VARIANTS
from pore.language.words import words_in
from pore.play.match import Match
from pore.play.moments import USUAL
from pore.play.records import GameRecord, RelativeRules
from pore.play.running_score import GameResult, RunningScore
from pore.screens.kit.relative_news import Reporter
from tests.family.tables import TABLES, random_game
from tests.seated import match_of, played_out, seated, seated_at
from tests.tab import Tab


def invited(query, storage=None, language="en"):
    tab = Tab(f"./table?{query}", storage, language=language)
    return tab.send(*tab.actions("accept-invitation")[0])


@pytest.mark.parametrize("game", VARIANTS)
def test_a_deal_is_played_from_its_address_to_the_games_page(game):
    tab = played_out(invited(f"relative={game}&length=deal"))
    assert tab.href == "./table"
    assert match_of(tab).is_over
    assert f"./family?game={game}" in [block.get("href") for block in tab.blocks()]


@pytest.mark.parametrize("game", VARIANTS)
def test_a_deal_is_presented_to_its_end(game):
    tab = Tab(f"./teach?view=present&demo=3&relative={game}")
    for _ in range(200):
        before = tab.screen["body"]
        if tab.send("present", "next").screen["body"] == before:
            break
    assert any(f"demo=4&relative={game}" in block.get("href", "") for block in tab.blocks())


def first_match(game, wanted, players=4):
    """The first position in seeded random play that is `wanted`."""
    for seed in range(60):
        games, moves = random_game(game, players, seed)
        for made in (n for n, each in enumerate(games) if wanted(each)):
            line = GameRecord(RelativeRules(game, players), seed).then(moves[:made])
            return Match(line=line, made=made)
    raise AssertionError("no such position")


def asked(question, seat=0):
    return lambda game: game.ask and game.ask[:2] == (seat, question)


def test_a_game_in_progress_is_replaced_only_when_that_is_agreed():
    tab = seated()
    before = match_of(tab)
    tab.go("./table?relative=braus&players=6").send("accept-invitation")
    assert match_of(tab) == before
    assert match_of(tab.tap("Back to my game")) == before
    tab.go("./table?relative=braus&players=6").send(*tab.actions("accept-invitation")[0])
    dealt = match_of(tab)
    assert dealt.line.rules == RelativeRules("braus", 6)
    assert match_of(Tab(tab.href, tab.storage)) == dealt


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("bridge", "bridge"),
        ("alkort&players=5", "5"),
        ("brus&players=x", "x"),
        ("brus&length=9", "9"),
    ],
)
def test_a_bad_address_names_its_fault_and_leaves_the_game_alone(query, cause):
    tab = seated()
    before = match_of(tab)
    assert cause in tab.go(f"./table?relative={query}").text("wrong")
    assert match_of(tab.send("accept-invitation", before.turn)) == before


def test_the_bots_play_one_deal_to_be_watched():
    tab = invited("relative=treikort&watch=1")
    assert (match_of(tab).held, match_of(tab).line.rules.single_deal) == ((), True)
    assert sum(match_of(played_out(tab)).game.score) == 9


def test_the_setup_chooses_a_relative_and_steady_stands_in_for_the_master():
    tab = Tab("./table").tap("Master").tap("10 more games").tap("Voormsi").tap("2 players")
    assert "Master" not in tab.text()
    played_out(tab.tap("Deal the cards"))
    assert match_of(tab).line.rules == RelativeRules("voormsi", 2, single_deal=True)
    assert match_of(tab).is_over


def test_a_card_that_may_not_be_played_says_why():
    tab = seated_at(
        first_match(
            "braus",
            lambda g: (
                g.to_move == 0
                and any(why == "must-beat" for _, why in g.view(0).refusals)
                and not g.view(0).is_automatic
            ),
        )
    )
    before = match_of(tab)
    card = next(card for card, why in before.game.view(0).refusals if why == "must-beat")
    [action] = [action for action in tab.actions("why-not") if action[-1] == str(card)]
    assert "beats the best one" in tab.send(*action).text(part="notice")
    assert match_of(tab) == before


def test_a_turned_card_is_bought_by_tapping_it_and_the_ranking_has_the_chosen_suits():
    tab = seated_at(match := first_match("knuffeln", asked("trade-ten")))
    ware = next(block for block in tab.blocks(style="table-calls") if "card" in block)
    assert "You bought" in tab.send(*ware["action"]).text()
    assert ware["card"] in map(str, match_of(tab).game.hands[0])
    ranked = {b.get("card") for b in tab.tap("Ranking").blocks("dialog")}
    assert {card[1] for card in ranked if card and card[0] == "J"} == set(match.game.chosen)


def test_a_bots_secret_question_takes_no_beat():
    def is_asked_twice(game):
        """Two bots in a row, while it seems to be your lead."""
        if not (game.ask and game.ask.question == "trade-ten" and game.to_move and not game.leader):
            return False
        return (after := game.play("pass")).ask and after.to_move

    tab = seated_at(match := first_match("knuffeln", is_asked_twice))
    assert len(match.with_replies()) == 3
    assert tab.send(*tab.actions("move-on")[0]).screen["beats"] == []
    assert "Your lead" in tab.text()


def test_a_shared_win_counts_for_each_winner_and_as_one_game():
    result = GameResult(game="a", winner=0, points=(4, 4, 1), shared_with=(1,))
    score = RunningScore(points=(0, 0, 0), wins=(0, 0, 0)).counting(result)
    assert (score.wins, score.games, score.without("a").games) == ((1, 1, 0), 1, 0)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_seat_is_played_with_undo_and_the_saved_file_replays(game, players):
    line = GameRecord(RelativeRules(game, players, single_deal=True), 2)
    tab = seated_at(Match(line=line, seats=tuple(range(players))), "fi")
    ended = match_of(played_out(tab.send("set-option", "open_hands", True)))
    assert ended.is_over
    assert match_of(tab.tap("Kumoa")).made < ended.made
    assert "Muokkaa" not in tab.tap("Valikko").tap("Vapaa peli").text(part="dialog")
    assert match_of(tab.send("close").tap("Palauta")).record == ended.record
    [(name, content)] = tab.send("save-record").downloads.items()
    assert name.startswith(f"pore-{game}-{players}-")
    tab.go("./table").send("open-file", name, b64encode(content).decode())
    while ["step-replay", "on"] in tab.actions("step-replay"):
        tab.send("step-replay", "on")
    assert "Loppupisteet" in tab.text()


@pytest.mark.parametrize("game", VARIANTS)
def test_a_room_plays_a_deal_to_its_end(game):
    tab = Tab(f"./teach?view=present&demo=5&relative={game}&room=1")
    for _ in range(200):
        before = tab.screen["body"]
        if tab.send("present", "next").screen["body"] == before:
            break
    assert any(f"demo=6&relative={game}" in block.get("href", "") for block in tab.blocks())


def told(game, *events, language="en"):
    reporter = Reporter(words_in(language), new_relative(game, 1).view(0), USUAL)
    return " ".join(reporter.tell(events))


def test_what_holds_for_several_seats_is_said_once():
    scored = told("treikort", *(Scored(side, 3, "tricks") for side in range(3)))
    assert (scored.count("Each trick is worth a point."), scored.count("+3")) == (1, 3)
    entered = told("voormsi", *(Noted("entered", side=side, count=1) for side in range(2)))
    assert (entered.count("Points are written down"), entered.count("point written down")) == (1, 2)
    passed = told("braus", *(Noted("lead-passed", n, other=(n + 1) % 4) for n in (3, 0, 1)))
    assert passed == "The lead skipped East, you and West, who had nothing to lead."


def test_what_is_given_to_you_is_told_so_in_finnish():
    gave = Noted("gave", 1, (parse_card("7D"),), other=0)
    assert told("treikort", gave, language="fi") == "Länsi antoi sinulle kortin 7♦."


def test_a_single_deal_of_voormsi_names_no_target():
    assert "exactly 9" in invited("relative=voormsi").text()
    assert "exactly" not in invited("relative=voormsi&length=deal").text()


def test_a_choice_leaves_the_turned_cards_to_the_reminders():
    tab = seated_at(first_match("knuffeln", asked("trade-ten")))
    assert "Face up" in tab.text("table-reminders")
    assert "turned up from the stock" not in tab.text("feedback")
