import re

import pytest

from pore.engine.cards import Suit
from pore.engine.notation import parse_card, parse_cards
from pore.family.rankings import rankings
from pore.language.words import words_in
from pore.screens.kit.relative_cards import RelativePainter
from pore.web.german_faces import german_sprite
from tests.tab import Tab

DEVIL = "./puzzles?kind=relative&relative=karnoffel&chosen=D&trick=7D-JD-QC-5H"


def faces(tab):
    return {block["card"]: block for block in tab.blocks() if block["kind"] == "Face"}


def test_the_german_sprite_has_karnoffels_pack_and_all_that_it_refers_to():
    ids = set(re.findall('id="(.+?)"', german_sprite()))
    pack = {f"german-{card}" for card in rankings()["karnoffel"].pack.cards}
    assert {name for name in ids if name.startswith("german-")} == pack
    assert set(re.findall('href="#(.+?)"', german_sprite())) < ids


@pytest.mark.parametrize(
    ("language", "card", "spoken"),
    [
        ("en", "JD", "Karnöffel, Unter of bells (jack of diamonds)"),
        ("en", "QC", "Ober of acorns (queen of clubs)"),
        ("en", "5H", "five of hearts"),
        ("fi", "7D", "Paholainen, kulkusseiska (ruutuseiska)"),
        ("fi", "QC", "terho-Ober (ristirouva)"),
    ],
)
def test_a_german_card_is_spoken_by_all_its_names(language, card, spoken):
    face = faces(Tab(DEVIL, language=language))[card]
    assert (face["name"], face["style"]) == (spoken, "german")


def test_french_suits_are_a_setting_and_keep_the_names():
    tab = Tab(DEVIL).tap("Settings").tap("French suits in Karnöffel").send("close")
    jack = faces(Tab(DEVIL, storage=tab.storage))["JD"]
    assert (jack["name"], jack["caption"]) == ("Karnöffel, jack of diamonds", "Karnöffel")
    assert "style" not in jack


@pytest.mark.parametrize(
    ("game", "card", "name"),
    [("brus", "JC", "Spids"), ("bruus", "8S", "Toller Hund"), ("alkort", "JC", "")],
)
def test_pores_dogs_stay_in_pore(game, card, name):
    face = RelativePainter(words_in("en"), game=game).face(parse_card(card))
    assert (face.caption, face.style) == (name, "ordinary")


def test_only_the_chosen_suit_is_named_and_it_is_sorted_first():
    painter = RelativePainter(words_in("en"), game="karnoffel", chosen=(Suit.SPADES,))
    hand = painter.in_order(parse_cards("JC 2S 6H 6S"))
    assert [painter.face(card).caption for card in hand] == ["Pope", "Kaiser", "", ""]
