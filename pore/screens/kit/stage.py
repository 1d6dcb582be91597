"""The layout of anything that is played: a task, the felt, what happened, and buttons."""

from dataclasses import dataclass

from .blocks import Block, Children, Group, Meter, Text, group
from .effects import Beat


@dataclass(frozen=True)
class Scene:
    task: Block | None
    felt: Group
    feedback: tuple[Block, ...] = ()
    buttons: tuple[Block, ...] = ()
    milliseconds: int = Beat.milliseconds  # It lasts so long if it is shown on the way to another.


def stage(head: Children, scene: Scene, style: str = "") -> Group:
    return group(
        f"stage {style}",
        group("stage-head", head),
        group("task", scene.task),
        scene.felt,
        group("feedback", scene.feedback),
        group("buttons", scene.buttons),
    )


def quick_stage(title: str, place: str, number: int, total: int, scene: Scene) -> Group:
    """Stages a question in a run that gives no verdicts. `place` is `number` in words."""
    heading = group("stage-title", Text(title, "title"), Text(place, "small"))
    return stage([heading, Meter(number, total, place, "bar")], scene, "quick")
