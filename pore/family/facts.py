"""What is known about each game, and where from. One file a game, in data/games/."""

import unicodedata
from enum import StrEnum
from functools import cache
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from pore.engine.cards import Card, Rank
from pore.engine.errors import RulesError
from pore.engine.notation import parse_card
from pore.yaml_loading import read_yaml

from .files import DATA, Cards, Data, Wording

SourceIds = Annotated[tuple[str, ...], BeforeValidator(str.split)]
LIKELY_SOURCE = "brus"  # Pore probably came from this game, so rulings are compared with it.


class Branch(StrEnum):
    """The family branches by how many suits are chosen."""

    ONE = "one"
    TWO = "two"
    FIXED = "fixed"
    FOUR = "four"


class Source(Data):
    title: Wording
    url: str = ""  # the original's, never a copy's
    read_in_copy: bool = False


class SourcedFact(Wording):
    sources: SourceIds = Field(alias="from", min_length=1)


class Attestation(SourcedFact):
    """Records a mention of the game in history.

    The text says what happened, and `when` names the years.
    """

    when: Wording
    years: tuple[int, int]
    is_revival: bool = False  # it says nothing about the game's age


class MapPlace(Wording):
    at: tuple[float, float]  # latitude and longitude
    label: tuple[float, float]  # where the name stands, in per cent of the map's width and height


class Name(SourcedFact):
    """Says what the players call a card, a rank, or barking."""

    of: str  # a card or a rank in notation, "chosen J" and the like, or "barking"
    gloss: Wording | None = None
    is_gloss_ours: bool = False

    @property
    def kind(self) -> Literal["card", "rank", "chosen", "barking"]:
        if self.of == "barking":
            return "barking"
        if self.of.startswith("chosen "):
            return "chosen"
        return "rank" if self.of in tuple(Rank) else "card"

    @property
    def card(self) -> Card | None:
        return parse_card(self.of) if self.kind == "card" else None

    @property
    def rank(self) -> Rank | None:
        return Rank(self.of.removeprefix("chosen ")) if self.kind in ("rank", "chosen") else None


class Origin(Data):
    """Says where a game's description comes from. The fields run from sure to unsure."""

    game: str  # the likely source
    facts: tuple[SourcedFact, ...]
    judgement: tuple[SourcedFact, ...]  # a scholar's
    inferences: tuple[Wording, ...]  # ours


class GameFacts(Data):
    id: str
    name: Wording
    inside: Wording  # "in Voormsi": Finnish endings cannot be glued on
    also: tuple[str, ...] = ()  # other names
    branch: Branch
    is_branch_inferred: bool = False
    summary: Wording
    cover: Cards
    has_german_suits: bool = False
    place: MapPlace
    records: tuple[Attestation, ...] = ()
    players: SourcedFact | None = None
    pack: SourcedFact | None = None
    hand: SourcedFact | None = None
    ranking_sources: SourceIds = ()
    names: tuple[Name, ...] = ()
    play: tuple[SourcedFact, ...] = ()
    origin: Origin | None = None
    conflicts: tuple[SourcedFact, ...] = ()
    ours: tuple[Wording, ...] = ()  # our own inferences
    gaps: tuple[Wording, ...] = ()
    example: Cards = ()  # a trick that shows what is special about it

    @property
    def first_record(self) -> Attestation | None:
        return next((record for record in self.records if not record.is_revival), None)

    @property
    def sources(self) -> tuple[str, ...]:
        """Gives the sources in the order in which the entry cites them.

        The game's full rules may cite more.
        """
        facts = (*self.records, self.players, self.pack, self.hand)
        origin = (*self.origin.facts, *self.origin.judgement) if self.origin else ()
        later = (*self.names, *self.play, *origin, *self.conflicts)
        cited = [source for fact in facts if fact for source in fact.sources]
        cited += [*self.ranking_sources, *(source for fact in later for source in fact.sources)]
        return tuple(dict.fromkeys(cited))


@cache
def games() -> dict[str, GameFacts]:
    paths = sorted((DATA / "games").glob("*.yaml"))
    return {game.id: game for game in (GameFacts.model_validate(read_yaml(path)) for path in paths)}


@cache
def sources() -> dict[str, Source]:
    found = read_yaml(DATA / "sources.yaml")
    return {name: Source.model_validate(data) for name, data in found.items()}


@cache
def distant_relatives() -> tuple[SourcedFact, ...]:
    """Gives the games of which too little is known for an entry of their own."""
    return tuple(map(SourcedFact.model_validate, read_yaml(DATA / "others.yaml")))


def find_game(text: str) -> GameFacts:
    """Finds a game by its id or name, in any letter case.

    Accents count: Brus is Danish, and Brús Icelandic.
    """
    wanted = unicodedata.normalize("NFC", text).strip().casefold()
    for game in games().values():
        if wanted in map(str.casefold, (game.id, game.name.en, game.name.fi, *game.also)):
            return game
    raise RulesError("no-game", game=text[:40], games=", ".join(games()))
