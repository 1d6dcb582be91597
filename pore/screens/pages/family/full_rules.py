"""A relative's rules, chapter by chapter, with our rulings apart from what the sources say."""

from collections.abc import Iterable, Sequence

from pore.family.files import Wording
from pore.family.rulebooks import Statement, rulebook, shared_rulings
from pore.screens.kit.blocks import Group, Text, group
from pore.screens.visit import Visit

from .parts import cited, section, wording_list


def full_rules(visit: Visit, game: str, listed: Sequence[str]) -> Group:
    def stated(statements: Iterable[Statement]) -> Group:
        lines = (cited(visit.say(each), book.sources_of(each), listed) for each in statements)
        return group("kin-list kin-stated", lines)

    words, book = visit.words, rulebook(game)
    chapters = (
        _chapter(
            words(f"family.rules.chapter.{name}"),
            stated(chapter.rules),
            _rulings(visit, chapter.rulings),
        )
        for name, chapter in book.chapters.items()
    )
    return section(
        words("family.rules.title"),
        Text(words("family.rules.lead"), "small"),
        chapters,
        _chapter(words("family.rules.variants"), stated(book.variants)) if book.variants else None,
        _chapter(words("family.rules.shared"), _rulings(visit, shared_rulings())),
        anchor="rules",
    )


def _chapter(title: str, *parts: Group | None) -> Group:
    return group("rule kin-chapter", Text(title, "subheading"), parts)


def _rulings(visit: Visit, rulings: Sequence[Wording]) -> Group | None:
    tag = Text(visit.words("family.rules.rulings"), "tag ruling")
    return group("kin-rulings", tag, wording_list(visit, rulings)) if rulings else None
