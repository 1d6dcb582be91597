import ast
from collections import Counter
from fnmatch import filter as matching
from pathlib import Path
from string import Formatter

import pytest

import pore
from pore import parse_card
from pore.engine.cards import ALL_CARDS
from pore.language.words import LANGUAGES, _read_catalogue, words_in

ENGLISH, FINNISH = words_in("en"), words_in("fi")
GRAMMAR = ("card.", "rank.", "suit.", "noun.")  # each language stores the forms that it needs


def sentences(words):
    return {key: text for key, text in words.catalogue.items() if not key.startswith(GRAMMAR)}


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_no_string_is_missing_from_either_language():
    assert sentences(ENGLISH).keys() == sentences(FINNISH).keys()
    assert all([*ENGLISH.catalogue.values(), *FINNISH.catalogue.values()])


def test_both_languages_fill_in_the_same_values():
    assert {key: fields(text) for key, text in sentences(ENGLISH).items()} == {
        key: fields(text) for key, text in sentences(FINNISH).items()
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_form_that_a_sentence_asks_for_is_stored(language):
    words = words_in(language)
    forms = {key.rsplit(".", 1)[1] for key in words.catalogue if key.startswith("rank.")}
    nouns = {key.split(".")[1] for key in words.catalogue if key.startswith("noun.")}
    asked = {s for text in sentences(words).values() for _, _, s, _ in Formatter().parse(text) if s}
    assert asked <= forms | nouns
    assert all(len({words.name(card, form) for card in ALL_CARDS}) == 52 for form in forms)


def keys_named(source):
    """Gives each key that the source asks the words for, with a star for each part that varies."""

    def patterns(node):
        match node:
            case ast.Constant(value=key):
                yield key
            case ast.IfExp():
                yield from (*patterns(node.body), *patterns(node.orelse))
            case ast.JoinedStr(values=parts):
                yield "".join(p.value if isinstance(p, ast.Constant) else "*" for p in parts)

    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and call.args:
            called = ast.unparse(call.func).removesuffix(".phrase")
            if called.endswith(("words", "plain(words)")):
                yield from patterns(call.args[0])


def test_the_search_for_keys_finds_each_way_of_naming_one():
    source = 'words("a"); visit.words.phrase("b" if x else "c"); plain(words)(f"d.{x}"); say("e")'
    assert sorted(keys_named(source)) == ["a", "b", "c", "d.*"]


def test_every_key_that_the_code_names_exists():
    paths, known = Path(pore.__file__).parent.rglob("*.py"), ENGLISH.catalogue
    keys = {key for path in paths for key in keys_named(path.read_text("utf-8"))}
    assert "settings.title" in keys
    assert [key for key in keys - known.keys() if not matching(known, key)] == []


@pytest.mark.parametrize(
    ("card", "forms"),
    [
        ("JC", "Pystykorva Pystykorvan Pystykorvaa"),
        ("KH", "Pore Poreen Poretta"),
        ("8S", "Rakki Rakin Rakkia"),
        ("KC", "ristikuningas ristikuninkaan ristikuningasta"),
        ("JD", "ruutusotilas ruutusotilaan ruutusotilasta"),
        ("6H", "herttakutonen herttakutosen herttakutosta"),
        ("AS", "pataässä pataässän pataässää"),
    ],
)
def test_finnish_cards_inflect(card, forms):
    assert [FINNISH.name(parse_card(card), f) for f in ("nom", "gen", "par")] == forms.split()


def test_finnish_counts_take_the_partitive():
    assert [FINNISH.count(n, "trick") for n in (0, 1, 2)] == ["0 tikkiä", "1 tikki", "2 tikkiä"]
    assert FINNISH("news.deal.you", count=1) == "Voitit jaon ja panit pois 1 pelimerkin."


def test_no_key_stands_in_two_files():
    for language in LANGUAGES:
        keys = Counter(key for key, _ in _read_catalogue(language))
        assert [key for key, count in keys.items() if count > 1] == []
