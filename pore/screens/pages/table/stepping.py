"""Stepping to and fro through some moves of a record, with every hand open."""

from dataclasses import dataclass, replace
from typing import Literal

from pore.play.moments import Moment, Viewpoint
from pore.play.replaying import Playback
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
    replay: Playback
    viewpoint: Viewpoint

    @property
    def count(self) -> int:
        return self.replay.cursor.count

    @property
    def moment(self) -> Moment:
        return self.replay.cursor.moment(self.viewpoint)

    def act(self, action: Action) -> None:
        match action:
            case StepReplay("on"):
                self.replay.step_on()
            case StepReplay("back"):
                self.replay.step_back()

    def draw(self, title: str, leave: str, tools: list[Block], said: Block | None = None) -> Block:
        words, done = self.visit.words, self.count - self.replay.moves.start
        board = replace(board_for(self.visit, self.moment), is_watched=True)
        head: list[Block] = [
            back(self.visit, leave),
            Text(title, "title"),
            Text(words("record.move", count=done, total=len(self.replay.moves)), "small"),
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
                disabled=not self.replay.can_go_on,
                keys=("ArrowRight", "PageDown"),
            ),
            *tools,
        )
        score = group("table-score", board.score(), board.reminders())
        scene = Scene(score, board.draw()[0], (said or narration(words, self.moment),), buttons)
        return stage(head, scene, f"playing stepping {audible(self.visit)}")
