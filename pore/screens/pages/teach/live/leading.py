"""The class that follows this tab, and telling it what is on the screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from pore.classroom.live import LEADING_KEY, OPENED, STAGED_KEY, Leading, Staged
from pore.content.set_links import as_text
from pore.content.steps import Step
from pore.rooms.classes import CLASS, Stage, as_teacher, asking_again, staging
from pore.rooms.codes import hashed, in_groups, token_of
from pore.rooms.limits import RoomError
from pore.rooms.room import HOST, Event, Room
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Text
from pore.screens.kit.rooms import RETRYING, rooms_of, watch
from pore.screens.visit import Visit

from ..subjects import Subject

_ONLY_HERE = ("start", "rewind", "back", "lang")


class AskAgain(Action):
    key: str
    rounds: int


def own_class(visit: Visit, code: str) -> Room | None:
    """One that has gone is forgotten. That is no guess: it tells nothing of anyone else's room."""
    rooms, caller = rooms_of(visit)
    is_code = code.isascii() and code.isdigit()
    room = rooms.log.read(code) if is_code else None
    if room and room.kind == CLASS and room.members[HOST].token_hash == caller.token_hash:
        return room
    if room or not is_code or not rooms.log.holds(code):
        forget_class(visit, code)
    return None


def forget_class(visit: Visit, code: str) -> None:
    visit.store.remove(OPENED + code)
    if led_code(visit) == code:
        visit.store.remove(LEADING_KEY)


def led_code(visit: Visit) -> str | None:
    leading = visit.store.read(LEADING_KEY, Leading)
    return leading.code if leading else None


def teach_query(visit: Visit) -> str:
    return urlencode({k: v for k, v in visit.address.params.items() if k not in _ONLY_HERE})


def secret_key(visit: Visit, *parts: object) -> str:
    """The same on every day, but a phone can work nothing out from it."""
    return hashed(token_of(visit.store), *map(str, parts))[:12]


def content_of(subject: Subject | None) -> tuple[str, str]:
    """The key and the text of a file that only this browser has."""
    text = as_text(subject.own) if subject and subject.own else ""
    return text and hashed(text), text


def own_question(visit: Visit, step: Step, done: tuple[str, ...]) -> str:
    """A question of a file that may be edited in mid-class.

    It stays the same through rewording and moving, but not if its cards or right answers change.
    """
    cards = [str(card) for place in step.places(visit.words, done) for card in place.cards]
    return repr((step.id, len(done), cards, step.choices(done), step.solutions(done)))


@dataclass(frozen=True)
class Lead:
    """While the class cannot be reached, the lesson goes on without it."""

    visit: Visit
    room: Room | None = None
    trouble: RoomError | None = None

    @classmethod
    def of(cls, visit: Visit) -> "Lead":
        try:
            return cls(visit, own_class(visit, code) if (code := led_code(visit)) else None)
        except RoomError as error:
            return cls(visit, trouble=error)

    def showing(self, stage: Stage, content: str = "") -> "Lead":
        if self.room is None:
            return self
        store, staged = self.visit.store, Staged(mark=hashed(self.room.code, repr(stage)))
        if store.read(STAGED_KEY, Staged) == staged:
            return self
        try:
            room = self.act(lambda room: staging(room, stage, content))
        except RoomError as error:
            return replace(self, trouble=error)
        store.write(STAGED_KEY, staged)
        return replace(self, room=room)

    def act(self, decide: Callable[[Room], Sequence[Event]]) -> Room:
        if self.room is None:
            raise self.trouble or RoomError("not-the-host")
        rooms, caller = rooms_of(self.visit)
        return rooms.act(caller, self.room.code, as_teacher(decide))

    def ask_again(self, asked: AskAgain) -> None:
        self.act(lambda room: asking_again(room, asked.key, asked.rounds))

    def status(self) -> list[Block]:
        """For the projector's bar. The code stays in sight for those who come late."""
        if self.room:
            code = self.visit.words("rooms.with-code", code=in_groups(self.room.code))
            return [Text(code, "class-code-small"), watch(self.room, every_event=True)]
        return [RETRYING] if self.trouble else []

    def warning(self) -> Block | None:
        if self.trouble is None:
            return None
        words = self.visit.words
        said = f"{words('live.not-following')} {self.trouble.tell(words)}"
        return Text(said, "class-warning", icon="warning")
