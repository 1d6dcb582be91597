"""A teacher with lessons of their own."""

from pore.content.library import shipped_library

from ..people import content_file
from ..user import User
from ..world import World

_SHELF = "./teach?view=edit"


def write_a_lesson(world: World) -> None:
    teacher = world.user("teacher", _SHELF).tap("draft-new steps")
    teacher.type("edit-text", "Monday's lesson").tap("edit-bilingual", "edit-add winner")
    teacher.tap("edit-card", "edit-size", "edit-clear", "edit-undo", "edit-redo")
    _add(teacher, "quiz").tap("edit-option", "edit-more", "edit-switch", "edit-copy")
    teacher.tap("edit-move", "edit-delete")
    _add(teacher, "sort").tap("edit-group")
    _add(teacher, "count").tap("edit-figure")
    _add(teacher, "play").tap("edit-pile")
    _add(teacher, "relative").tap(
        "open edit-choice game", f"edit-choose {_step(teacher)} game braus"
    )
    teacher.tap("edit-card", "edit-pass")


def _add(teacher: User, kind: str) -> User:
    return teacher.tap("open edit-kind", f"edit-add {kind}")


def _step(teacher: User) -> str:
    """Gives the id of the open step, by which every tap on it begins."""
    return str(teacher.offers("edit-copy")[0]["action"][1])


def adapt_lessons(world: World) -> None:
    teacher = world.user("teacher", _SHELF).tap("starter", "open edit-source", "draft-copy")
    teacher.visit(_SHELF).tap("open edit-source", "copy-file").follow("step=")
    teacher.tap("answer", "edit-retry", "edit-use present")


def copy_the_largest_set(world: World) -> None:
    largest = max(shipped_library().puzzle_sets, key=lambda each: len(each.puzzles))
    world.user("teacher", _SHELF).tap("open edit-source", f"draft-copy puzzles {largest.id}")


def upload_a_file_again_and_again(world: World) -> None:
    teacher = world.user("teacher", _SHELF)
    first, second, third = (content_file("Week 5", "steps", world.chance) for _ in range(3))
    teacher.upload("open-file", "week-5.yaml", first).upload("open-file", "week-5.yaml", second)
    key = teacher.tap("replace-namesake").offers("edit-file")[0]["action"][1]
    teacher.upload(f"replace-file {key}", "week-5.yaml", third).tap(f"edit-file {key}")
    teacher.type("edit-text", "Week 6").visit(_SHELF)
    teacher.tap("revert-file", "download-file", "remove-file", "restore-file")


def mend_a_file_with_a_mistake(world: World) -> None:
    mistaken = b"title: Week 7\nsteps:\n- {id: first, kind: winner, trick: 8S KH, colour: red}\n"
    teacher = world.user("teacher", _SHELF).upload("open-file", "week-7.yaml", mistaken)
    teacher.tap("mend-refused").follow("step=").tap("edit-drop", "edit-bark")


ERRANDS = (
    write_a_lesson,
    adapt_lessons,
    copy_the_largest_set,
    upload_a_file_again_and_again,
    mend_a_file_with_a_mistake,
)
