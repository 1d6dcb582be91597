"""The class that follows this tab, and telling it what is on the screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pore.content.set_links import as_text
from pore.content.steps import Step
from pore.rooms.codes import hashed, in_groups
from pore.rooms.limits import RoomError
from pore.rooms.live_class.remembered import led_code
from pore.rooms.live_class.state import STAGED_KEY, Stage, Staged
from pore.rooms.live_class.teaching import as_teacher, asking_again, staging
from pore.rooms.room import HOST, Event, Room
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Text
from pore.screens.kit.rooms import RETRYING, rooms_of, watch
from pore.screens.visit import Visit

from ..class_opening import lobby_params, own_class, teach_query
from ..subjects import Subject
from .cut_off import cut_off_warning


class AskAgain(Action):
    key: str
    rounds: int


def content_of(subject: Subject | None) -> tuple[str, str]:
    """Gives the key and the text of a file that only this browser has."""
    text = as_text(subject.own) if subject and subject.own else ""
    return text and hashed(text), text


def own_question(visit: Visit, step: Step, done: tuple[str, ...]) -> str:
    """Names a question of a file that may be edited in mid-class.

    The name outlives rewording and moving, but not a change of its cards or right answers.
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
            return cls(visit, own_class(visit, code) if (code := led_code(visit.store)) else None)
        except RoomError as error:
            return cls(visit, trouble=error)

    @property
    def staged(self) -> Staged | None:
        staged = self.visit.store.read(STAGED_KEY, Staged)
        return staged if self.room and staged and staged.code == self.room.code else None

    @property
    def code(self) -> str:
        """Raises a RoomError if there is no class to act on."""
        if self.room is None:
            raise self.trouble or RoomError("not-the-host")
        return self.room.code

    @property
    def lobby(self) -> str:
        """Links to the class's code, from which the teacher comes back here."""
        params = lobby_params(teach_query(self.visit))
        return self.visit.link("teach", **params) if self.room else ""

    def secret_key(self, *parts: object) -> str:
        """It is the same on every day and computer, but a phone can work nothing out from it."""
        opener = self.room.members[HOST].token_hash if self.room else ""
        caller = rooms_of(self.visit)[1]
        tokens = (each for each in caller.imported_tokens if hashed(each) == opener)
        return hashed(next(tokens, caller.token), *map(str, parts))[:12]

    def show(self, stage: Stage, content: str = "") -> None:
        """Tells the phones what is on the screen. A refusal is kept for `warning` to show."""
        stage = stage.model_copy(update={"day": self.visit.now.date()})
        if self.room is None or self.staged == Staged(code=self.code, stage=stage):
            return
        refusal = ""
        try:
            self.act(lambda room: staging(room, stage, content))
        except RoomError as error:
            refusal = error.tell(self.visit.words)
        self.visit.store.write(STAGED_KEY, Staged(code=self.code, stage=stage, refusal=refusal))

    def act(self, decide: Callable[[Room], Sequence[Event]]) -> Room:
        code = self.code
        rooms, caller = rooms_of(self.visit)
        return rooms.act(caller, code, as_teacher(decide))

    def ask_again(self, asked: AskAgain) -> None:
        self.act(lambda room: asking_again(room, asked.key, asked.rounds))

    def status(self) -> list[Block]:
        """The projector's bar keeps the code in sight for those who come late."""
        if self.room:
            code = self.visit.words("rooms.with-code", code=in_groups(self.room.code))
            return [Text(code, "class-code-small"), watch(self.room, every_event=True)]
        return [RETRYING] if self.trouble else []

    def cut_off(self) -> Block | None:
        return cut_off_warning(self.visit, self.room, is_brief=True) if self.room else None

    def warning(self) -> Block | None:
        words, staged = self.visit.words, self.staged
        refusal = staged.refusal if staged else ""
        if not (cause := self.trouble.tell(words) if self.trouble else refusal):
            return None
        return Text(f"{words('live.not-following')} {cause}", "class-warning", icon="warning")
