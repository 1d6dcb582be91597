"""Finding rules by a few words, whatever their case and endings."""

import re
import unicodedata
from functools import cache

from pore.engine.cards import ALL_CARDS
from pore.engine.rulebook import Rule, chapters

from .words import LANGUAGES, Language, Words, words_in

_WORD = re.compile(r"\w+[♣♠♥♦]?")
_MOST_WORDS = 12
_SHORTEST_STEM = 3
_ENDINGS = {
    "en": re.compile(r"(ing|ed|ers?|e?s|e)$"),
    "fi": re.compile(
        r"[aeiouyäöj]*"
        r"(mi(nen|s\w*)|nen|s[ei](n|t|ll[aä]|st[aä])|s[st][aä]|l[lt][aä]|lle|ksi|n[aä]|den"
        r"|t+[aä]+n?|[nst])?$"
    ),
}
# Stems of one word that no ending explains.
_SAME = {
    "en": (("lead", "led"), ("win", "won"), ("draw", "drew")),
    "fi": (("jak", "jao", "jae"), ("käs", "käd", "kät"), ("lyö", "löi")),
}
_CARDS = {name.casefold(): card for card in ALL_CARDS for name in (str(card), card.symbol)}
_WITHOUT_DOTS = str.maketrans("äö", "ao")


def find_rules(query: str, language: Language) -> list[Rule]:
    """The rules that have the most of the query's words, those with them in the title first.

    Only if that is not all the words are missing dots and then the other language tried.
    """
    typed = _WORD.findall(unicodedata.normalize("NFC", query).casefold())[:_MOST_WORDS]
    in_turn = sorted(LANGUAGES, key=lambda each: each != language)
    tries = (_found(typed, each, dots) for each in in_turn for dots in (True, False))
    return max(tries, key=lambda found: found[0])[1]


def _found(typed: list[str], language: Language, dots: bool) -> tuple[int, list[Rule]]:
    patterns = [_pattern(word, language, dots) for word in typed]
    scores = {
        rule: [sum(bool(each.search(text)) for each in patterns) for text in texts]
        for rule, texts in _index(language, dots).items()
    }
    most = max(score[0] for score in scores.values())
    best = [rule for rule, score in scores.items() if most and score[0] == most]
    return most, sorted(best, key=scores.__getitem__, reverse=True)


def _pattern(word: str, language: Language, dots: bool) -> re.Pattern[str]:
    if card := _CARDS.get(word):
        return re.compile(rf"{card.symbol.casefold()}|\b{word}\b")  # "as" is also a word
    words = words_in(language)
    word = words.catalogue.get(f"rank.{word.upper()}.nom", word)
    ending = _ENDINGS[language].search(word, _SHORTEST_STEM)
    stem = _levelled(word[: ending.start()] if ending else word, dots)
    alike = ([_levelled(each, dots) for each in stems] for stems in _SAME[language])
    stems = next((stems for stems in alike if stem in stems), [stem])
    # Finnish writes "led seven" as one word, but a short stem would be found inside too many.
    start = "" if language == "fi" and len(stem) > _SHORTEST_STEM else r"\b"
    return re.compile(f"{start}({'|'.join(map(re.escape, stems))})")


def _levelled(text: str, dots: bool) -> str:
    """Without the sounds that change with the ending: tikki and tikin, win and winning."""
    text = re.sub(r"([kptn])\1", r"\1", text.casefold()).replace("nk", "ng")
    return text if dots else text.translate(_WITHOUT_DOTS)


@cache
def _index(language: Language, dots: bool) -> dict[Rule, list[str]]:
    """For each rule: everything about it, its title, and its wording."""
    words = words_in(language)
    return {
        rule: [_levelled(_naming_cards(words, text), dots) for text in _texts(words, chapter, rule)]
        for chapter, rules in chapters().items()
        for rule in rules
    }


def _texts(words: Words, chapter: str, rule: Rule) -> tuple[str, str, str]:
    keys = [f"rule.{rule}.{part}" for part in ("title", "text", "example", "why", "danish")]
    keys += [f"chapter.{chapter}", *["rules.ruling"] * rule.is_ruling]
    parts = [words(key) for key in keys if key in words.catalogue]
    return " ".join(parts), parts[0], parts[1]


def _naming_cards(words: Words, text: str) -> str:
    """A card is found by its symbol and by its name, whichever the text has."""
    named = (c for c in ALL_CARDS if c.symbol in text or words.name(c) in text)
    return " ".join([text, *(f"{card.symbol} {words.spoken(card)}" for card in named)])
