from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from pore import Rules
from pore.belongings.carrying import export_file
from pore.play.deal_review import decisions
from pore.play.match import MATCH_KEY, Match
from pore.play.records import GameRecord, RelativeRules, record_from_params
from pore.storage.store import Store, encode
from pore.training.progress.past_games import PAST_GAMES_KEY, PastGame, PastGames, past_games
from tests.carrying import bring
from tests.seated import match_of, played_out, seated, seated_at
from tests.tab import Tab

SAMPLE = Path(__file__).parents[3] / "samples/progress-1-games.yaml"


def games_of(tab):
    return past_games(Store(tab.storage)).games


def results(outcomes, bot="beginner", table="two"):
    day, named = datetime.now(UTC).date(), {"W": "won", "L": "lost"}
    games = (
        PastGame(name=str(n), at=n, day=day, table=table, bot=bot, outcome=named[outcome])
        for n, outcome in enumerate(outcomes)
    )
    return PastGames(games=tuple(games))


def test_a_finished_game_is_listed_with_the_reviews_grades_and_replays():
    tab = played_out(seated(3, table="three", length="full", bot="steady"))
    match, (game,) = match_of(tab), games_of(tab)
    made = [each for deal in range(match.game.deal_number) for each in decisions(match, deal + 1)]
    wrong = sum(each.is_wrong for each in made)
    assert 0 < wrong < len(made)
    assert (game.sound, game.wrong) == (len(made) - wrong, wrong)
    assert (game.outcome == "won", game.points) == (match.game.winner == 0, match.game.score[0])
    text = tab.go("./progress").text()
    assert f"Accuracy {100 * game.sound // len(made)}%" in text
    assert "Musti (steady)" in text
    assert record_from_params(tab.tap("Replay the game").address.params) == match.record


def test_undo_redo_and_playing_on_from_a_replay_count_a_game_once():
    tab = played_out(seated(3))
    (first,) = games_of(tab)
    tab.tap("Undo").tap("Redo").tap("See the score")
    (again,) = games_of(tab)
    assert again.model_copy(update={"at": first.at}) == first
    tab.go("./progress").tap("Replay the game").tap("Play on").tap("South")
    while offered := tab.actions("play") or tab.actions("move-on"):
        tab.send(*offered[0])
    (last,) = games_of(tab)
    assert last.replay != first.replay
    assert last.sound + last.wrong == len(decisions(match_of(tab), 1))


def test_a_game_leaves_the_list_when_its_end_is_taken_back():
    earlier = results("WL")
    tab = Tab("./table", {PAST_GAMES_KEY: encode(earlier), MATCH_KEY: seated(3).storage[MATCH_KEY]})
    assert len(games_of(played_out(tab))) == 3
    assert games_of(tab.tap("Undo")) == earlier.games


@pytest.mark.parametrize(
    ("link", "is_explained"),
    [("1.two.12d.106589..3-lh-5y70wumet_o_iva.492f", True), (None, False)],
)
def test_a_single_deal_won_with_fewer_points_says_why(link, is_explained):
    line = record_from_params({"game": link}) if link else match_of(played_out(seated(3))).line
    tab = played_out(seated(1))  # Points are shown from the second deal on.
    tab.storage[MATCH_KEY] = encode(Match(line=line, made=len(line.moves) - 1))
    tab.send()
    tab.send("play", match_of(tab).turn, line.moves[-1])
    played_out(tab)
    assert "each counter put away is a point" in tab.text()
    assert ("the winner may not have the most points" in tab.text()) is is_explained


def test_a_game_with_every_seat_in_hand_is_not_listed():
    line = GameRecord(Rules("two", single_deal=True), 3)
    tab = played_out(seated_at(Match(line=line, seats=(0, 1))))
    assert match_of(tab).is_over
    assert games_of(tab) == ()


def test_a_relative_is_listed_without_accuracy_under_the_bot_that_played():
    line = GameRecord(RelativeRules.of("brus", None, single_deal=True), 3)
    tab = seated_at(Match(line=line, bot="master").with_replies()[-1])
    assert "Musti" in tab.text("seat-name")
    listed = played_out(tab).go("./progress").text("past-games")
    assert "Brus" in listed
    assert "Musti (steady)" in listed
    assert "Accuracy" not in listed


@pytest.mark.parametrize(
    ("past", "bot", "suggested"),
    [
        (results("WWW"), "beginner", None),
        (results("LLWWLWW"), "beginner", "steady"),
        (results("WWWWLL"), "beginner", None),
        (results("WWWW", table="brus"), "beginner", None),
        (results("WWWW", "steady"), "beginner", None),
        (results("WWWW", "steady"), "steady", "master"),
        (results("WWWW", "master"), "master", None),
    ],
)
def test_the_next_opponent_follows_four_wins_in_five(past, bot, suggested):
    assert past.next_opponent(bot) == suggested


def test_the_suggestion_is_taken_with_a_tap_before_or_after_a_game():
    storage, offer = {PAST_GAMES_KEY: encode(results("WWWW"))}, "Ready for Musti (steady)?"
    tab = Tab("./table", dict(storage)).tap(offer)
    assert offer not in tab.text()
    assert match_of(tab.tap("Deal the cards")).bot == "steady"
    tab = played_out(Tab("./table", storage | {MATCH_KEY: seated().storage[MATCH_KEY]}))
    match = match_of(tab.tap(offer))
    assert (match.bot, match.is_over) == ("steady", False)


def test_the_sample_opens_whole_and_is_exported_again():
    store, copy = Store(), Store()
    bring(store, SAMPLE.read_bytes())
    games = past_games(store).games
    assert [(game.table, game.bot) for game in games] == [("four", "steady"), ("brus", "beginner")]
    for game in games:
        assert record_from_params({"game": game.replay}).game.score[0] == game.points
    bring(copy, export_file(store, date.today()))
    assert copy.entries == store.entries
