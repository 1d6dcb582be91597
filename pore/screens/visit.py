"""Everything that a page may consult: the address, the learner's storage and the content."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from pore.belongings.server_copy import ServerCopy, is_left_by_reset
from pore.classroom.shelf.library import with_shelf
from pore.content.fields import BilingualText
from pore.content.library import Library
from pore.family.files import Wording
from pore.language.words import Words, language_of, words_in
from pore.rooms import OFF
from pore.rooms.location import is_off
from pore.rooms.room import Member, Room
from pore.storage.settings import GUEST_KEY, SETTINGS_KEY, Settings
from pore.storage.store import Store
from pore.training.learner import Learner

from .address import Address
from .kit.actions import Action
from .kit.blocks import Block, Children, group
from .kit.effects import Effects

# A switch lets phones in or shuts them out, and names the obstacle if it could not.
PhoneSwitch = Callable[[bool], str]


@dataclass(frozen=True)
class Site:
    """Holds what is the same for everyone who visits the site."""

    library: Library
    host: str | None = "127.0.0.1"  # It listens on this address, if it is a server of its own.
    addresses: Callable[[], Sequence[str]] = tuple  # It listens at these, the likeliest first.
    command: str = "pore"  # This starts the app on this machine.
    public_command: str = "pore"  # This is shown to those who may not see the machine's paths.
    rooms: str = OFF  # They are kept here, or in the usual file if this is empty.
    rooms_server: str = ""  # This is the home page of another site that has rooms.
    let_in_at: Callable[[], Sequence[str]] = tuple  # A `PhoneSwitch` has opened these addresses.

    @property
    def has_rooms(self) -> bool:
        return not is_off(self.rooms)


@dataclass(frozen=True)
class Visit:
    address: Address
    store: Store
    site: Site
    browser_language: str | None = None
    base_url: str = "http://127.0.0.1:8501/"  # The browser reached the home page by this.
    now: datetime = field(default_factory=lambda: datetime.now(UTC))  # It has the learner's zone.
    subject: str = ""  # The open dialog is about this.
    network_address: str = ""  # This is the browser's.
    phone_switch: PhoneSwitch | None = None  # Only a browser on the server's computer has one.
    copy: ServerCopy | None = None  # There is none with rooms off, or without its cookie.
    # `settle` leaves here the room that it found by a code, so that `draw` need not read it again.
    rooms_found: dict[str, tuple[Room, Member | None]] = field(default_factory=dict)

    @property
    def library(self) -> Library:
        return with_shelf(self.site.library, self.store)

    @property
    def learner(self) -> Learner:
        return Learner(self.store, self.library, self.now)

    @property
    def settings(self) -> Settings:
        return self.store.read(SETTINGS_KEY, Settings) or Settings()

    @property
    def is_guest(self) -> bool:
        return GUEST_KEY in self.store.entries

    @property
    def is_copied(self) -> bool:
        """Says whether the server would give everything back if this storage were erased."""
        is_kept = self.copy is not None and self.copy.is_working and not self.is_guest
        return is_kept and not is_left_by_reset(self.store)

    @property
    def words(self) -> Words:
        return words_in(
            language_of(self.param("lang"))
            or self.settings.language
            or language_of(self.browser_language)
            or "en"
        )

    def param(self, name: str) -> str:
        return self.address.params.get(name, "")

    def say(self, text: BilingualText | Wording | None) -> str:
        return text.in_language(self.words.language) if text else ""

    def link(self, page: str, /, **params: str) -> str:
        """Links to a page, keeping the address's language or a guest's, which a new tab would
        lack.
        """
        params = {name: value for name, value in params.items() if value}
        guests = self.settings.language if self.is_guest else None
        if language := language_of(self.param("lang")) or guests:
            params = {**params, "lang": language}
        return Address(page, params).href


def _no_actions(visit: Visit, action: Action) -> Effects:
    return ()


def _nothing_to_settle(visit: Visit) -> None:
    pass


@dataclass(frozen=True)
class Dialog:
    title: str
    body: Block

    @classmethod
    def of(cls, title: str, *fields: Children) -> "Dialog":
        return cls(title, group("fields", *fields))


@dataclass(frozen=True)
class Page:
    draw: Callable[[Visit], Block]
    act: Callable[[Visit, Action], Effects] = _no_actions
    dialogs: Mapping[str, Callable[[Visit], Dialog]] = field(default_factory=dict)
    # This fills caches for the next tap while the person reads. It changes nothing.
    prepare: Callable[[Visit], None] | None = None
    # This stores what the address calls for, such as a first puzzle, since `draw` only reads. It
    # runs on arriving and before every later drawing, so a second run must change nothing.
    settle: Callable[[Visit], None] = _nothing_to_settle


def one_of(views: Mapping[str, Page], choose: Callable[[Visit], str]) -> Page:
    """Makes one page of several views. `choose` names one, and an unknown name gives view ""."""

    def view(visit: Visit) -> Page:
        return views.get(choose(visit), views[""])

    dialogs = {name: make for page in views.values() for name, make in page.dialogs.items()}
    return Page(
        lambda visit: view(visit).draw(visit),
        lambda visit, action: view(visit).act(visit, action),
        dialogs,
        settle=lambda visit: view(visit).settle(visit),
    )
