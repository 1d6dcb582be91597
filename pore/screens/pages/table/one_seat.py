"""A game with other people, from one seat: no coach, no undo, and no hand but one's own."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from pore.engine.protocol import FinishedTrick
from pore.play.moments import Moment, Viewpoint, last_trick, moment_of
from pore.play.records import GameRecord
from pore.play.shared_game import FOLLOWING_KEY, Following, first_shown, followed
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Countdown, Group, Text, group
from pore.screens.kit.board import Board
from pore.screens.kit.commentary import commentary, signed
from pore.screens.kit.effects import Effects, Notice
from pore.screens.kit.names import side_name
from pore.screens.kit.stage import Scene, stage
from pore.screens.visit import Dialog, Visit

from .parts import guide_for, painter, trick_told
from .playing import WhyNot, onward
from .state import PlayMove, audible


class Follow(Action):
    """The time for the next move has come."""


class ClearTrick(Action):
    count: int


@dataclass(frozen=True)
class OneSeat:
    visit: Visit
    record: GameRecord
    name: str  # of this game and seat, for keeping one's place in it; without one, its end
    viewpoint: Viewpoint
    people: Container[int]
    seen: int = 0  # moves watched before

    @cached_property
    def _followed(self) -> tuple[Following, float | None]:
        if not self.name:
            return Following(of="", count=len(self.record.moves)), None
        store, now = self.visit.store, self.visit.now.timestamp()
        place = store.read(FOLLOWING_KEY, Following)
        if place is None or place.of != self.name:
            place = first_shown(self.record, self.name, self.seen, now)
        place, wait = followed(self.record, place, self.viewpoint, self.people, now)
        store.write(FOLLOWING_KEY, place)
        return place, wait

    @property
    def is_caught_up(self) -> bool:
        return self._followed[1] is None

    @cached_property
    def moment(self) -> Moment:
        place = self._followed[0]
        return moment_of(self.record, place.count, paused=place.paused, viewpoint=self.viewpoint)

    @property
    def last_trick(self) -> FinishedTrick | None:
        place = self._followed[0]
        return last_trick(self.record, place.count, paused=place.paused)

    def title(self) -> str:
        return guide_for(self.visit, self.moment).title()

    def draw(self, turn: str, tools: Sequence[Block], *above: Block | None) -> Group:
        words, moment, (place, wait) = self.visit.words, self.moment, self._followed
        board = Board(
            painter(self.visit),
            moment,
            (lambda move: PlayMove(turn, move)) if self.is_caught_up else None,
            self.last_trick,
            lambda card: WhyNot(turn, card),
            shows_won=True,
        )
        drawn, confirm = board.draw()
        if wait is not None:
            pacer = group("pacer", Countdown(wait, Follow()))
            drawn = replace(drawn, children=(*drawn.children, pacer))
        main: Block = confirm or group("spacer")
        if calls := board.calls():
            main = group("table-calls", calls, confirm)
        if place.paused:
            main = Button(words(onward(moment)), ClearTrick(place.count), style="primary")
        head = [
            Text(board.guide.title(), "title"),
            Text(words("table.deal-number", count=moment.table.deal_number), "small"),
        ]
        score = group("table-score", board.score(), board.reminders(), *above)
        scene = Scene(score, drawn, (commentary(words, moment),), (*tools[:-1], main, *tools[-1:]))
        return stage(head, scene, f"playing game {audible(self.visit)}")

    def act(self, action: Action) -> Effects:
        place = self._followed[0]
        match action:
            case ClearTrick(count) if place.paused and count == place.count:
                self.visit.store.write(FOLLOWING_KEY, place.model_copy(update={"since": 0}))
            case WhyNot(_, card) if why := guide_for(self.visit, self.moment).refusals().get(card):
                return (Notice("tip", (f"{card.symbol}: {why}",)),)
        return ()

    def result(self) -> list[Block]:
        words, game, guide = self.visit.words, self.record.game, guide_for(self.visit, self.moment)
        rows = (
            group(
                "result-row won" if side in game.winners else "result-row",
                Text(side_name(words, game, side, self.viewpoint), "side-name"),
                Text(guide.left_with(side), "small"),
                Text(signed(words.count(points, "point")), "points"),
            )
            for side, points in enumerate(game.score or ())
        )
        return [Text(guide.winners(), "title"), group("result", rows, label=words("result.score"))]

    def last_trick_dialog(self) -> Dialog:
        ended = self.last_trick
        told = trick_told(self.visit, self.moment, ended) if ended else group("fields")
        return Dialog(self.visit.words("table.last-trick"), told)

    def ranking_dialog(self) -> Dialog:
        return Dialog(
            self.visit.words("ranking.title"), guide_for(self.visit, self.moment).ranking()
        )
