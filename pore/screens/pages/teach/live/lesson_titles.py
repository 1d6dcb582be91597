"""How the desk names a class's past lessons, and links to its own views."""

from urllib.parse import parse_qsl

from pore.content.set_links import from_text
from pore.rooms.live_class.held_lessons import HeldLesson
from pore.rooms.live_class.state import LiveClass
from pore.screens.kit.room_page import Inside
from pore.screens.visit import Visit

from ..class_opening import title_of


def desk_link(inside: Inside, **params: str) -> str:
    return inside.visit.link("join", code=inside.room.code, **params)


def lesson_title(visit: Visit, state: LiveClass, lesson: HeldLesson) -> str:
    words = visit.words
    if homework := state.homework.get(lesson.homework):
        return words("homework.titled", title=homework.title_in(words.language))
    if lesson.content and "plan" not in dict(parse_qsl(lesson.address)):
        return visit.say(from_text(state.contents[lesson.content]).title)
    return title_of(visit, lesson.address)


def numbered_lessons(state: LiveClass) -> dict[str, HeldLesson]:
    """An address names a lesson by its number, which never changes. They are in order of date."""
    numbered = enumerate(state.lessons.values(), start=1)
    return {str(n): lesson for n, lesson in sorted(numbered, key=lambda each: each[1].day)}


def lesson_number(state: LiveClass, homework: str) -> str:
    """Gives a homework's number as a lesson, which is empty until someone has answered."""
    return next((n for n, each in numbered_lessons(state).items() if each.homework == homework), "")
