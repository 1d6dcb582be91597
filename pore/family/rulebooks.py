"""The full rules of each playable relative, as text. One file a game, in data/rules/."""

from functools import cache

from pydantic import Field

from pore.yaml_loading import read_yaml

from .facts import SourceIds
from .files import DATA, Data, Wording


class Statement(Wording):
    """Holds something that a source says about the rules."""

    sources: SourceIds = Field(alias="from", default=())  # if not the rulebook's own


class Chapter(Data):
    rules: tuple[Statement, ...]
    rulings: tuple[Wording, ...] = ()  # ours, where the sources are silent


class Rulebook(Data):
    main_sources: SourceIds = Field(alias="from", min_length=1)
    chapters: dict[str, Chapter]  # each has its title under `family.rules.chapter`
    variants: tuple[Statement, ...] = ()

    def sources_of(self, statement: Statement) -> tuple[str, ...]:
        return statement.sources or self.main_sources

    @property
    def sources(self) -> tuple[str, ...]:
        rules = (rule for chapter in self.chapters.values() for rule in chapter.rules)
        cited = (source for each in (*rules, *self.variants) for source in each.sources)
        return tuple(dict.fromkeys((*self.main_sources, *cited)))


@cache
def rulebook(game: str) -> Rulebook:
    return Rulebook.model_validate(read_yaml(DATA / "rules" / f"{game}.yaml"))


@cache
def shared_rulings() -> tuple[Wording, ...]:
    return tuple(map(Wording.model_validate, read_yaml(DATA / "shared-rulings.yaml")))
