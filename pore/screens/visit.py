"""Everything that a page may consult: the address, the learner's storage and the content."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import urlencode

from pore.content.fields import Text as ContentText
from pore.content.library import Library
from pore.language.words import Words, language_of, words_in
from pore.training.settings import SETTINGS_KEY, Settings
from pore.training.store import Store

from .blocks import Action, Beat, Block


@dataclass(frozen=True)
class Address:
    page: str  # "" is home
    params: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Visit:
    address: Address
    store: Store
    library: Library
    browser_language: str | None = None

    @property
    def settings(self) -> Settings:
        return self.store.read(SETTINGS_KEY, Settings) or Settings()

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

    def say(self, text: ContentText | None) -> str:
        return text.in_language(self.words.language) if text else ""

    def link(self, page: str, **params: str) -> str:
        """Relative, so that it works under any base path. A language in the address is kept."""
        if language := language_of(self.param("lang")):
            params = {**params, "lang": language}
        return f"./{page}" + (f"?{urlencode(params)}" if params else "")


def _no_actions(visit: Visit, action: Action) -> Sequence[Beat]:
    return ()


@dataclass(frozen=True)
class Dialog:
    title: str
    body: Block


@dataclass(frozen=True)
class Page:
    draw: Callable[[Visit], Block]
    act: Callable[[Visit, Action], Sequence[Beat]] = _no_actions
    dialogs: Mapping[str, Callable[[Visit], Dialog]] = field(default_factory=dict)
