"""The cursor, the pacer and the tables' actions, without any screen."""

from datetime import UTC, datetime

import pytest

from pore.play import passed_phone
from pore.play.cursor import Cursor
from pore.play.following import Follower
from pore.play.games import GAMES
from pore.play.match import Match, Setup
from pore.play.records import GameRecord
from pore.play.replaying import Playback
from pore.play.replies import replies
from pore.play.running_score import running_score
from pore.play.shared_game import due_place
from pore.play.table_choices import choose, set_option
from pore.storage.store import ReadOnlyStore, Store
from pore.training.lone_table import LoneTable
from pore.training.progress.past_games import past_games


def played_by_bots(game="pore"):
    start = GameRecord(Setup(game=game, table="four").rules_of_game(), 5)
    return start.then(replies(start, (), "beginner"))


@pytest.mark.parametrize("game", GAMES)
def test_a_cursor_rests_on_each_finished_trick_and_goes_back_the_way_it_came(game):
    record = played_by_bots(game)
    places = [Cursor(record)]
    while not places[-1].is_at_end:
        places.append(places[-1].forward())
    assert record.game.to_move is None
    assert {place.count for place in places} == set(range(len(record.moves) + 1))
    assert [0, *(p.count for p in places if p.paused)][:3] == record.trick_bounds()[:3]
    assert [place.backward() for place in places[1:]] == places[:-1]


def test_a_playback_stays_within_its_moves():
    playback = Playback(Store(), played_by_bots(), range(4, 8))
    playback.step_back()
    assert playback.cursor == Cursor(playback.record, 4)
    for _ in range(9):
        playback.step_on()
    assert playback.cursor == Cursor(playback.record, 8, paused=True)


@pytest.mark.parametrize(("pace", "seconds"), [("slow", 1.5), ("normal", 0.75), ("fast", 0.3)])
def test_a_follower_shows_bots_moves_and_tricks_at_the_chosen_pace(pace, seconds):
    record, store, now, waits = played_by_bots(), Store(), 0, []
    set_option(store, "pace", pace)
    Follower(record.upto(0), "game", 0, ()).keep_up(store, now)
    follower = Follower(record.upto(4), "game", 0, ())
    for _ in range(5):
        cursor, _, wait = follower.followed(ReadOnlyStore(store), now)
        waits.append(wait)
        now += wait
        follower.keep_up(store, now)
    assert waits == pytest.approx([seconds] * 4 + [4 * seconds])
    assert follower.followed(store, now + 60).cursor.paused  # Time alone clears no trick.
    follower.clear_trick(store, now, cursor.count)
    assert follower.followed(store, now).wait is None


def test_on_a_passed_phone_only_the_uncovered_hand_can_move(monkeypatch):
    monkeypatch.setattr(passed_phone, "secret_seed", lambda: 1)
    choose(store := Store(), "table", "three")
    passed_phone.begin(store, (0, 1, 2))

    def after_trying_to_move():
        game = passed_phone.passed_game(store).line.game
        passed_phone.play(store, str(game.legal_moves()[0]))
        return passed_phone.moves_made(store)

    assert after_trying_to_move() == 0
    passed_phone.uncover(store)
    assert passed_phone.holder(store, 0).place == due_place(passed_phone.passed_game(store).line)
    assert after_trying_to_move() == 1
    assert after_trying_to_move() == 1


def test_a_lone_game_counts_when_it_ends_and_no_longer_when_that_is_undone():
    table = LoneTable(Store(), datetime(2030, 1, 1, tzinfo=UTC))
    table.begin(Match(line=GameRecord(Setup().rules(), 3)))
    while not (match := table.match).is_over:
        moves = match.game.legal_moves()
        table.go_on_from(match.stepped() if match.paused else match.played(str(moves[0])))
    assert (running_score(table.store, match).games, len(past_games(table.store).games)) == (1, 1)
    table.stop_at(match.undone())
    assert (running_score(table.store, match).games, len(past_games(table.store).games)) == (0, 0)
