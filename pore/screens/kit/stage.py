"""The layout of anything that is played: a task, the felt, what happened, and buttons."""

from dataclasses import dataclass

from .blocks import Block, Children, Group, group


@dataclass(frozen=True)
class Scene:
    task: Block | None
    felt: Group
    feedback: tuple[Block, ...] = ()
    buttons: tuple[Block, ...] = ()


def stage(head: Children, scene: Scene, style: str = "") -> Group:
    return group(
        f"stage {style}",
        group("stage-head", head),
        group("task", scene.task),
        scene.felt,
        group("feedback", scene.feedback),
        group("buttons", scene.buttons),
    )
