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
    """A method that lets the bots move gives the match at each step of their way."""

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
        """After an undo or a redo, bots that were being watched stand still."""
        set_watching(self.store, False)
        self.save(match)

    def take_over(self, record: GameRecord, seat: int) -> None:
        """The moves so far stay open to review: one's own in one's own game, or else the seat's."""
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
        """A game that was played with friends is reviewed here, but counts in no score."""
        self.store.write(MATCH_KEY, match)
        set_choosing(self.store, False)

    def save(self, match: Match) -> None:
        before, match = self.match, graded(match)
        keep_score(self.store, before, match)
        keep_ending(self.store, before, match, self.now)
        self.store.write(MATCH_KEY, match)
