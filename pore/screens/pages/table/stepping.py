"""Stepping to and fro through some moves of a record, with every hand open."""

from dataclasses import dataclass
from typing import Literal

from pore.play.moments import Moment, Viewpoint, ends_trick, moment_of
from pore.play.records import GameRecord
from pore.play.table_marks import CURSOR_KEY, Cursor
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Text, group
from pore.screens.kit.commentary import narration
from pore.screens.kit.stage import Scene, stage
from pore.screens.visit import Visit

from .parts import back, board_for
from .state import audible


class StepReplay(Action):
    way: Literal["on", "back"]


@dataclass(frozen=True)
class Stepper:
    visit: Visit
    record: GameRecord
    moves: range
    viewpoint: Viewpoint

    @property
    def count(self) -> int:
        return self._cursor.count

    @property
    def moment(self) -> Moment:
        paused = self._cursor.paused
        return moment_of(self.record, self.count, paused=paused, viewpoint=self.viewpoint)

    def act(self, action: Action) -> None:
        match action:
            case StepReplay("on") if self._cursor.paused and self._can_go_on:
                self.go_to(self.count, paused=False)
            case StepReplay("on") if self._can_go_on:
                self.go_to(self.count + 1, paused=True)
            case StepReplay("back") if not self._cursor.paused and ends_trick(
                self.record, self.count
            ):
                self.go_to(self.count, paused=True)
            case StepReplay("back"):
                self.go_to(self.count - 1, paused=False)

    def go_to(self, count: int, *, paused: bool) -> None:
        count = max(self.moves.start, min(count, self.moves.stop))
        paused = paused and count > self.moves.start and ends_trick(self.record, count)
        cursor = Cursor(of=self._name, count=count, paused=paused)
        self.visit.store.write(CURSOR_KEY, cursor)

    def draw(self, title: str, leave: str, tools: list[Block], said: Block | None = None) -> Block:
        words, done = self.visit.words, self.count - self.moves.start
        board = board_for(self.visit, self.moment)
        head: list[Block] = [
            back(self.visit, leave),
            Text(title, "title"),
            Text(words("record.move", count=done, total=len(self.moves)), "small"),
        ]
        buttons = (
            Button(
                words("record.previous"),
                StepReplay("back"),
                style="tool",
                icon="back",
                disabled=not done,
                keys=("ArrowLeft", "PageUp"),
            ),
            Button(
                words("record.next"),
                StepReplay("on"),
                style="primary",
                disabled=not self._can_go_on,
                keys=("ArrowRight", "PageDown"),
            ),
            *tools,
        )
        score = group("table-score", board.score(), board.reminders())
        scene = Scene(score, board.draw()[0], (said or narration(words, self.moment),), buttons)
        return stage(head, scene, f"playing stepping {audible(self.visit)}")

    @property
    def _can_go_on(self) -> bool:
        """After a game's last trick comes its result."""
        is_over = self.record.after(self.count).to_move is None
        return self.count < self.moves.stop or (is_over and self._cursor.paused)

    @property
    def _name(self) -> str:
        return f"{self.record.name}:{self.moves.start}:{self.moves.stop}"

    @property
    def _cursor(self) -> Cursor:
        stored = self.visit.store.read(CURSOR_KEY, Cursor)
        if (
            stored
            and stored.of == self._name
            and self.moves.start <= stored.count <= self.moves.stop
        ):
            return stored
        return Cursor(of=self._name, count=self.moves.start)
