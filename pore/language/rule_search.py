"""Finding rules by a few words, whatever their case and endings."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from pore.engine.cards import ALL_CARDS
from pore.engine.rulebook import Rule, chapters
from pore.engine.spellings import RANKS, TWO_WORDS

from .words import LANGUAGES, Language, Words, words_in

_WORD = re.compile(r"\w+[♣♠♥♦]?|[♣♠♥♦]\w+")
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
# Each group holds stems of one word that differ by more than an ending.
_SAME = {
    "en": (("lead", "led"), ("win", "won"), ("draw", "drew")),
    "fi": (("jak", "jao", "jae"), ("käs", "käd", "kät"), ("lyö", "löi")),
}
# This maps words that people use to the words that the rules use.
_OUR_WORD = {
    "en": {
        "deck": "pack",
        "talon": "stock",
        "scoring": "score",
        "points": "score",
        "chip": "counter",
        "token": "counter",
        "pair": "set",
        "triple": "set",
        "team": "partner",
        "start": "lead",
        "begin": "lead",
    },
    "fi": {
        "korttipakka": "pakka",
        "nostopakka": "pakka",
        "pistelasku": "pisteet",
        "pisteytys": "pisteet",
        "pistelaskenta": "pisteet",
        "tulos": "pisteet",
        "nappula": "pelimerkki",
        "pari": "samaa",
    },
}
# These question words are ignored, since a rule answers without repeating them.
_ASKING = re.compile(
    "wh(o|at|en|ich|y)|how|do(es)?|is|are|the|kuka|mi(kä|tä|lloin|ten|ksi)|kuinka|on"
)
# A whole word and a single letter make no card, or "kings" would be K♠.
_CARDS = {
    "".join(halves): card
    for halves, card in TWO_WORDS.items()
    if not all(map(str.isalpha, halves)) or min(map(len, halves)) > 1
}
_CARDS |= {str(card).casefold(): card for card in ALL_CARDS}
_WITHOUT_DOTS = str.maketrans("äö", "ao")


def find_rules(query: str, language: Language) -> list[Rule]:
    """Finds the rules that have the most of the query's words, with title matches first.

    Only if that is not all the words are missing dots and then the other language tried.
    """
    typed = _WORD.findall(unicodedata.normalize("NFC", query).casefold())[:_MOST_WORDS]
    in_turn = sorted(LANGUAGES, key=lambda each: each != language)
    tries = (_found(typed, each, dots) for each in in_turn for dots in (True, False))
    return max(tries, key=lambda found: found[0])[1]


def _found(typed: list[str], language: Language, dots: bool) -> tuple[int, list[Rule]]:
    patterns = {word: _pattern(word, language, dots) for word in typed}
    needed = [word for word in patterns if not _ASKING.fullmatch(word)] or patterns

    def count(words: Iterable[str], text: str) -> int:
        return sum(bool(patterns[word].search(text)) for word in words)

    scores = {
        rule: (count(needed, whole), count(patterns, title), count(needed, wording))
        for rule, (whole, title, wording) in _index(language, dots).items()
    }
    most = max(score[0] for score in scores.values())
    best = [rule for rule, score in scores.items() if most and score[0] == most]
    return most, sorted(best, key=scores.__getitem__, reverse=True)


def _pattern(word: str, language: Language, dots: bool) -> re.Pattern[str]:
    if card := _CARDS.get(word):
        return re.compile(rf"{card.symbol.casefold()}|\b{word}\b")  # "as" is also a word
    words = words_in(language)
    word = words.catalogue.get(f"rank.{word.upper()}.nom", word)
    stem = _stem(word, language, dots)
    alike = ([_levelled(each, dots) for each in stems] for stems in _SAME[language])
    stems = [stem, *_our_stems(language, dots).get(stem, ())]
    stems += [each for group in alike if not set(stems).isdisjoint(group) for each in group]
    # Finnish writes "led seven" as one word, but a short stem would be found inside too many.
    starts = {s: "" if language == "fi" and len(s) > _SHORTEST_STEM else r"\b" for s in stems}
    return re.compile("|".join(start + re.escape(stem) for stem, start in starts.items()))


def _stem(word: str, language: Language, dots: bool) -> str:
    ending = _ENDINGS[language].search(word, _SHORTEST_STEM)
    return _levelled(word[: ending.start()] if ending else word, dots)


@cache
def _our_stems(language: Language, dots: bool) -> dict[str, list[str]]:
    """Maps the stem of a word that people use, such as jätkä, to that of the rules' word."""
    catalogue = words_in(language).catalogue
    ranks = {word: catalogue[f"rank.{rank}.nom"] for word, rank in RANKS.items() if len(word) > 1}
    return {
        _stem(theirs, language, dots): [_stem(ours, language, dots)]
        for theirs, ours in (ranks | _OUR_WORD[language]).items()
    }


def _levelled(text: str, dots: bool) -> str:
    """Evens out the sounds that change with the ending, as in tikki and tikin."""
    text = re.sub(r"([kptn])\1", r"\1", text.casefold()).replace("nk", "ng")
    return text if dots else text.translate(_WITHOUT_DOTS)


@cache
def _index(language: Language, dots: bool) -> dict[Rule, list[str]]:
    """Gives three texts for each rule: everything about it, its title, and its wording.

    The title comes with the questions that the rule answers.
    """
    if not dots:
        dotted = _index(language, True).items()
        return {rule: [text.translate(_WITHOUT_DOTS) for text in texts] for rule, texts in dotted}
    words = words_in(language)
    return {
        rule: [
            _levelled(_naming_cards(language, text), dots) for text in _texts(words, chapter, rule)
        ]
        for chapter, rules in chapters().items()
        for rule in rules
    }


def _texts(words: Words, chapter: str, rule: Rule) -> tuple[str, str, str]:
    keys = [f"rule.{rule}.{part}" for part in ("title", "text", "example", "why", "danish")]
    keys.append(f"chapter.{chapter}")
    if rule.is_ruling:
        keys.append("rules.ruling")
    parts = [words(key) for key in keys if key in words.catalogue]
    asked = words.catalogue.get(f"rule.{rule}.asked", "")
    return " ".join([*parts, asked]), f"{parts[0]} {asked}", parts[1]


def _naming_cards(language: Language, text: str) -> str:
    """Adds each card's symbol and name to a text that has either, so that both find it."""
    cards = _card_names(language)
    named = (f"{sign} {spoken}" for sign, name, spoken in cards if sign in text or name in text)
    return " ".join([text, *named])


@cache
def _card_names(language: Language) -> list[tuple[str, str, str]]:
    words = words_in(language)
    return [(card.symbol, words.name(card), words.spoken(card)) for card in ALL_CARDS]
