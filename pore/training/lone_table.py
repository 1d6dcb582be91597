"""What each tap does to the learner's own game, and to the scores and progress that follow it."""

from dataclasses import dataclass
from datetime import datetime

from pore.engine.position import Position
from pore.engine.protocol import AnyRules
from pore.engine.shuffling import checked_seed
from pore.play.accuracy import graded
from pore.play.match import MATCH_KEY, Match
from pore.play.records import GameRecord
from pore.play.running_score import keep_score
from pore.play.tab_at_table import set_choosing, set_watching
from pore.play.table_choices import chosen_setup
from pore.storage import way_back
from pore.storage.store import Store

from .progress.past_games import keep_ending


def fresh_record(rules: AnyRules, position: Position | None = None) -> GameRecord:
    return GameRecord(rules, checked_seed(None), position=position)


@dataclass(frozen=True)
class LoneTable:
    """Runs one person's game against bots.

    A method that lets the bots move gives the match after each of their steps.
    """

    store: Store
    now: datetime

    @property
    def match(self) -> Match | None:
        return self.store.read(MATCH_KEY, Match)

    def begin(self, match: Match) -> list[Match]:
        # One who plays alone has left the friends' table.
        way_back.forget(self.store, "friends.back")
        set_choosing(self.store, False)
        set_watching(self.store, not match.held)
        return self.go_on_from(match)

    def go_on_from(self, match: Match) -> list[Match]:
        matches = match.with_replies()
        self.save(matches[-1])
        return matches

    def stop_at(self, match: Match) -> None:
        """Goes to `match` after an undo or a redo, and stops bots that were being watched."""
        set_watching(self.store, False)
        self.save(match)

    def take_over(self, record: GameRecord, seat: int) -> None:
        """Goes on with a recorded game from `seat`.

        The earlier moves stay open to review. They are the person's own if the game is theirs, and
        otherwise the seat's.
        """
        made, seats = len(record.moves), tuple(record.game.seats_held_with(seat))
        bot = chosen_setup(self.store).bot
        chosen = {count for count in range(made) if record.after(count).to_move in seats}
        if (own := self.match) and own.line.upto(made) == record:
            bot = own.bot
            chosen = {count for count in own.chosen if count < made} or chosen
        self.begin(
            Match(line=record, made=made, bot=bot, seats=seats, chosen=tuple(sorted(chosen)))
        )

    def look_back_on(self, match: Match) -> None:
        """Opens a game that was played with friends for review, without counting it in any
        score.
        """
        self.store.write(MATCH_KEY, match)
        set_choosing(self.store, False)

    def save(self, match: Match) -> None:
        before, match = self.match, graded(match)
        keep_score(self.store, before, match)
        keep_ending(self.store, before, match, self.now)
        self.store.write(MATCH_KEY, match)
