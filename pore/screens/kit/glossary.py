"""The game's own words, each explained in a sentence or two."""

from collections.abc import Sequence

from pore.engine.rulebook import Rule, chapters
from pore.language.words import Words
from pore.storage.store import Store
from pore.training.progress.review import memory_of

from ..visit import Dialog, Visit
from .actions import OpenDialog
from .blocks import Button, Text

_CHAPTERS = chapters()
# Whoever has met one of a word's rules has been told the word. The most pressing word is first.
RULES_OF_WORD = {
    "ranking": _CHAPTERS["cards"],
    "barking": _CHAPTERS["barking"],
    "trumps": [Rule.TRUMP_ORDER, Rule.TRUMPS_ON_TOP],
    "game": _CHAPTERS["game"],
    "sets": _CHAPTERS["sets"],
}


def is_new(store: Store, word: str) -> bool:
    return not any(memory_of(store, rule) for rule in RULES_OF_WORD[word])


def glossary_button(words: Words, explained: Sequence[str]) -> Button:
    opening = OpenDialog("new-words", " ".join(explained))
    return Button(words("new-word.button"), opening, style="quiet new-words")


def glossary_dialog(visit: Visit) -> Dialog:
    words, asked = visit.words, visit.subject.split()
    told = [Text(words(f"new-word.{word}")) for word in RULES_OF_WORD if word in asked]
    return Dialog.of(words("new-word.button"), told)
