from itertools import pairwise
from random import Random

import pytest

from pore.engine.cards import ALL_CARDS, Suit
from pore.engine.errors import PoreError
from pore.engine.notation import parse_trick
from pore.engine.plays import Play
from pore.engine.ranking import PACK, THE_18
from pore.engine.trick import judge
from pore.family.duels import Why
from pore.family.facts import games
from pore.family.judge import Obstacle, judge_relative
from pore.family.rankings import rankings
from pore.language import relatives
from pore.language.words import LANGUAGES, words_in

# Worked out from the sources' rules, with hearts chosen in Karnöffel.
TABLE = """
    trick       | pore   | brus    | braus      | voormsi | alkort | karnoffel
    6D JC KH 8S | JC     | JC      | JC         | KH      | 8S     | 6D
    6D 9C KH 8S | KH     | KH      | 8S         | KH      | 8S     | 6D
    6H 9C JH 9D | 9C     | 9C      | 9C         | 9C      | 9D     | JH
    7H JC 7S 9D | 7S     | unknown | 7H         | 7S      | 7H     | 7H
    7D KC 9C 6H | KC     | unknown | 7D         | KC      | 7D     | 6H
    QD 8H QC 8D | nobody | QD      | unplayable | 8H      | 8H     | QD
"""
HEAD, *ROWS = [[cell.strip() for cell in line.split("|")] for line in TABLE.strip().splitlines()]
CELLS = [(row[0], game, row[n]) for row in ROWS for n, game in enumerate(HEAD) if n]


def verdict_in(game, trick, chosen=Suit.HEARTS):
    return judge_relative(game, parse_trick(trick), chosen)


def winner_in(game, trick, chosen=Suit.HEARTS):
    if game == "pore":
        winner = judge(trick).winner
        return "nobody" if winner is None else trick.split()[winner]
    verdict = verdict_in(game, trick, chosen)
    return verdict.outcome if verdict.winner is None else trick.split()[verdict.winner]


@pytest.mark.parametrize(("trick", "game", "winner"), CELLS)
def test_the_table_of_worked_tricks(trick, game, winner):
    assert winner_in(game, trick) == winner


@pytest.mark.parametrize(
    ("game", "trick", "winner"),
    [
        ("bruus", "10H QC KD 8D", "10H"),
        ("bruus", "QH 7C", "QH"),
        ("bruus", "7C JC", "unknown"),
        ("bruus", "7C 5H", "unplayable"),
        ("brus", "10H JC", "unplayable"),
        ("braus", "7D 7C KC", "7D"),
        ("braus", "KC JC", "unplayable"),
        ("voormsi", "KH JC", "JC"),
        ("voormsi", "KS 7C KC QD", "QD"),
        ("voormsi", "KS 7C", "KS"),
        ("voormsi", "7D KC 7C JC", "KC"),
        ("voormsi", "7D KS KC", "KC"),
        ("voormsi", "7D 7C KC KS", "KS"),
        ("voormsi", "7D KC KS JC", "unknown"),
        ("voormsi", "7D KC KS 3D", "3D"),
        ("voormsi", "JC 3D KH", "3D"),
        ("voormsi", "3D KS", "KS"),
        ("voormsi", "3D 7D JC", "7D"),
        ("voormsi", "3D 7D KC KS", "KS"),
        ("voormsi", "KD JC", "unplayable"),
        ("alkort", "AD AC JC", "AD"),
        ("alkort", "KC 3S 2S", "2S"),
        ("alkort", "QC 3S 2S", "3S"),
        ("alkort", "9C KC 2S 7C", "9C"),
        ("alkort", "7D KD", "7D"),
        ("treikort", "KD 2S QC", "QC"),
        ("treikort", "7D QC 7C", "7D"),
        ("treikort", "KD 2S QC 2H", "unplayable"),
        ("treikort", "KD 2S 9C", "unplayable"),
        ("karnoffel", "QD 3H KD 6H", "6H"),
        ("karnoffel", "7H 6H JH", "JH"),
        ("karnoffel", "8H 7H", "8H"),
        ("karnoffel", "2D KH QH 10H", "2D"),
        ("karnoffel", "JD 5H", "JD"),
        ("karnoffel", "10D 5H", "5H"),
        ("karnoffel", "AH 6H", "unplayable"),
    ],
)
def test_the_rules_that_the_table_does_not_reach(game, trick, winner):
    assert winner_in(game, trick) == winner


def test_parletts_worked_trick_changes_hands_with_every_card():
    turns = verdict_in("karnoffel", "QC 3S KC 6S", Suit.SPADES).turns
    assert [turn.takes_over for turn in turns] == [True] * 4


@pytest.mark.parametrize(
    ("game", "order"),
    [
        ("voormsi", "JC 8S 9C 9S 9H 9D AC AS AH AD JS JH JD 6C 6S 6H 6D 5C 5S 5H 5D 8C 8H 8D"),
        ("voormsi", "8D QC QS QH QD KC KS"),
        ("braus", "JC 8S KH 9C 9D AC AD JS JD 6C 6D"),
        ("alkort", "KD 2H 4C 8S 9H 9D AD JC 6S 8C KC"),
        ("treikort", "QC 2S KD 2H 4C 8S 9H 9D AD JC 6S 8C"),
        ("karnoffel", "JH 6H 2H KH 3H QH 4H 5H 10H 9H 8H"),
    ],
)
def test_each_card_beats_the_next_from_either_seat(game, order):
    for high, low in pairwise(order.split()):
        assert winner_in(game, f"{high} {low}") == winner_in(game, f"{low} {high}") == high


def test_the_chosen_cards_slot_into_the_suit_led():
    order = "JH 6H 2H KC 3H QC 4H JC 5H 10C 9C 8C 7C 6C 5C 4C 3C"
    for high, low in pairwise(order.split()):
        assert winner_in("karnoffel", f"2C {high} {low}") == high
        assert winner_in("karnoffel", f"2C {low} {high}") == high


def test_the_packs_have_the_sizes_that_the_sources_give():
    sizes = {game: len(ranking.pack.cards) for game, ranking in rankings().items()}
    assert sizes == dict.fromkeys(("brus", "bruus", "braus", "voormsi"), 36) | {
        "alkort": 44,
        "treikort": 27,
        "karnoffel": 48,
    }


def test_danish_brus_has_pores_pack_and_order_as_the_pages_claim():
    brus = rankings()["brus"]
    assert brus.pack.cards == set(PACK)
    assert tuple(card for rung in brus.rungs() for card in rung.cards) == THE_18


def test_the_five_games_without_a_ranking_are_not_known():
    unjudged = games().keys() - rankings().keys() - {"pore"}
    assert len(unjudged) == 5
    assert {winner_in(game, "JC 10H") for game in unjudged} == {"unknown"}


def test_in_braus_a_card_that_could_not_be_played_is_a_pass():
    turns = verdict_in("braus", "9D QC 9C AC").turns
    assert [turn.passes for turn in turns] == [False, True, False, True]


@pytest.mark.parametrize(
    ("game", "trick", "kinds"),
    [
        ("bruus", "QH KC", "inferred"),
        ("bruus", "QH 6C", ""),
        ("brus", "QH KC", ""),
        ("alkort", "7H KD", "assumed"),
        ("alkort", "KC 2S", "inferred"),
        ("alkort", "KC 8C", ""),
        ("treikort", "JC AD 7C", "disputed"),
        ("treikort", "JC AD QC", ""),
        ("voormsi", "7D KS KC", "inferred"),
        ("voormsi", "7D KC", ""),
        ("karnoffel", "6H 2H", "reconstructed"),
        ("karnoffel", "7H 2H", "reconstructed assumed"),
        ("karnoffel", "7D 2H", "reconstructed inferred"),
    ],
)
def test_a_verdict_says_which_parts_are_not_from_the_sources(game, trick, kinds):
    assert [caveat.kind for caveat in verdict_in(game, trick).caveats] == kinds.split()


@pytest.mark.parametrize(
    ("trick", "cause"),
    [("JC", "two to four"), ("JC 2H JC", "JC is played twice"), ("9C+9H AC+AH", "single cards")],
)
def test_what_is_no_trick_of_single_cards_is_refused(trick, cause):
    with pytest.raises(PoreError, match=cause):
        verdict_in("alkort", trick)


def test_karnoffel_needs_a_chosen_suit():
    with pytest.raises(PoreError, match="chosen suit"):
        verdict_in("karnoffel", "JC 2H", None)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_a_sentence_and_none_uses_pores_names(language):
    words, chance, met = words_in(language), Random(1), set()
    rare = [("voormsi", trick) for trick in ("7D KC KS JC", "3D 7D KC JC", "JC KH", "7D 7C")]
    verdicts = [verdict_in(*each) for each in (*rare, ("alkort", "KC 2S"), ("knuffeln", "KC 2S"))]
    for game, ranking in rankings().items():
        for pack in [sorted(ranking.pack.cards)] * 150 + [ALL_CARDS] * 5:
            plays = [Play((card,)) for card in chance.sample(pack, chance.randint(2, 4))]
            verdicts.append(judge_relative(game, plays, Suit.CLUBS))
    for verdict in verdicts:
        met |= {verdict.obstacle, *(turn.why for turn in verdict.turns)}
        told = [relatives.tell_turn(words, verdict, n) for n in range(len(verdict.turns))]
        for sentence in (*told, relatives.tell_verdict(words, verdict)):
            assert sentence.endswith(".")
            assert not any(name in sentence for name in ("Pystykorva", "Pore", "Rak"))
    assert met == {None, *Why, *Obstacle}


def test_the_reason_is_about_the_card_that_a_pore_player_would_back():
    verdict = verdict_in("voormsi", "6D JC KH 8S")
    assert relatives.tell_verdict(words_in("en"), verdict) == (
        "K♥ wins in Voormsi. K♥ beats J♣: they are equal, and the later one wins."
    )
    assert relatives.tell_verdict(words_in("fi"), verdict_in("alkort", "6H 9C JH 9D")) == (
        "Alkortissa voittaa ruutuysi. "
        "Ruutuysi voittaa herttasotilaan: ruutuysi on tässä pelissä korkeampi."
    )
