import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from pore.engine.cards import Suit
from pore.engine.errors import PoreError
from pore.engine.plays import Play
from pore.family import atlas
from pore.family.facts import distant_relatives, find_game, games, sources
from pore.family.judge import judge_relative
from pore.family.rankings import rankings
from pore.family.rulebooks import rulebook
from pore.family.variants import VARIANTS


def test_the_13_games_fall_into_branches_by_chosen_suits():
    branches = {}
    for game in games().values():
        branches.setdefault(game.branch, []).append(game.id)
    assert branches == {
        "one": ["karnoffel", "kaiserspiel"],
        "two": ["styrivolt", "knuffeln"],
        "fixed": ["alkort", "treikort"],
        "four": ["bruus", "brus", "estonian-brus", "icelandic-brus", "braus", "voormsi", "pore"],
    }
    assert [game.id for game in games().values() if game.is_branch_inferred] == ["pore"]


def test_the_age_of_two_games_is_a_gap():
    undated = [game.id for game in games().values() if game.first_record is None]
    assert undated == ["braus", "voormsi"]


def test_every_source_is_cited_and_every_citation_has_its_source():
    citing = (*games().values(), *distant_relatives(), *map(rulebook, VARIANTS))
    assert {name for each in citing for name in each.sources} == sources().keys()


def test_copies_of_pagat_and_wikipedia_are_credited_to_the_original():
    for name, source in sources().items():
        host = urlsplit(source.url).hostname or ""
        assert host.endswith("pagat.com") == name.startswith("pagat-"), name
        assert host.endswith((".wikipedia.org", ".wikibooks.org")) == ("wiki" in name), name


@pytest.mark.parametrize("game", rankings())
def test_a_ranking_has_its_sources_and_an_example_that_someone_wins(game):
    entry = games()[game]
    assert entry.ranking_sources
    plays = [Play((card,)) for card in entry.example]
    assert judge_relative(game, plays, (Suit.HEARTS, Suit.SPADES)).outcome == "won"


@pytest.mark.parametrize("game", VARIANTS)
def test_rules_and_names_mention_only_cards_of_the_games_pack(game):
    pack = rankings()[game].pack.cards
    symbols = {card.symbol for card in pack} | ({"K♦"} if game == "voormsi" else set())
    for chapter in rulebook(game).chapters.values():
        for wording in (*chapter.rules, *chapter.rulings):
            assert set(re.findall(r"\w+[♣♠♥♦]", f"{wording.en} {wording.fi}")) <= symbols
    assert {name.card for name in games()[game].names if name.card} <= pack


@pytest.mark.parametrize("game", VARIANTS)
def test_the_rules_have_a_chapter_on_sets_exactly_where_the_engine_plays_them(game):
    assert ("sets" in rulebook(game).chapters) == (rankings()[game].largest_set > 1)


@pytest.mark.parametrize(
    ("name", "game"),
    [("BRUS", "brus"), ("Brús", "icelandic-brus"), ("Bra\u0308us", "braus"), ("Brusbart", "bruus")],
)
def test_a_game_is_found_by_its_name(name, game):
    assert find_game(name).id == game


def test_an_unknown_game_is_refused_with_the_choices():
    with pytest.raises(PoreError, match=r"'skat'.*karnoffel.*voormsi"):
        find_game("skat")


def test_every_place_is_on_the_map_and_the_outlines_are_small():
    for game in games().values():
        x, y = atlas.project(*game.place.at)
        assert 0 < x < atlas.WIDTH
        assert 0 < y < atlas.HEIGHT
    assert atlas.OUTLINES.stat().st_size < 30_000


def test_starting_the_app_reads_neither_the_entries_nor_the_map():
    script = (
        "import pore.screens.session\n"
        "from pore.content.library import shipped_library\n"
        "from pore.family import atlas, facts\n"
        "assert not shipped_library().problems\n"
        "print(facts.games.cache_info().currsize, atlas.outlines.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "0 0\n"
