from itertools import pairwise
from random import Random

import pytest

from pore.engine.cards import ALL_CARDS, Suit
from pore.engine.errors import PoreError
from pore.engine.plays import Play
from pore.engine.ranking import PACK, THE_18
from pore.engine.trick import judge
from pore.family.duels import Why
from pore.family.facts import games
from pore.family.judge import Obstacle, judge_relative, parse_plays, parse_suits
from pore.family.rankings import rankings
from pore.language import relatives
from pore.language.words import LANGUAGES, words_in

# Worked out from the sources' rules, with hearts chosen in Karnöffel.
TABLE = """
    trick       | pore   | brus    | braus      | voormsi | alkort | karnoffel
    6D JC KH 8S | JC     | JC      | JC         | KH      | 8S     | 6D
    6D 9C KH 8S | KH     | KH      | 8S         | KH      | 8S     | 6D
    6H 9C JH 9D | 9C     | 9C      | 9C         | 9C      | 9D     | JH
    7H JC 7S 9D | 7S     | 7S      | 7H         | 7S      | 7H     | 7H
    7D KC 9C 6H | KC     | KC      | 7D         | KC      | 7D     | 6H
    QD 8H QC 8D | nobody | QD      | unplayable | 8H      | 8H     | QD
"""
HEAD, *ROWS = [[cell.strip() for cell in line.split("|")] for line in TABLE.strip().splitlines()]
CELLS = [(row[0], game, row[n]) for row in ROWS for n, game in enumerate(HEAD) if n]


def verdict_in(game, trick, chosen="HS"):
    return judge_relative(game, parse_plays(trick), parse_suits(chosen) if chosen else ())


def winner_in(game, trick, chosen="HS"):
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
        ("bruus", "7C JC", "7C"),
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
        ("voormsi", "7D KC KS JC", "KS"),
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
        ("karnoffel", "2D", "2D"),
        ("brus", "7H KC KS JC", "KS"),
        ("brus", "7H KS KC 7C", "KC"),
        ("brus", "QC+QS 6D+5D 6H+6S", "6H+6S"),
        ("brus", "7H+7D KC+5S KS+7C", "7H+7D"),
        ("voormsi", "7H+7D KC+7S 5C+5S KS+7C", "KC+7S"),
        ("voormsi", "KH+KS JC+3D", "JC+3D"),
        ("braus", "6D 6H 6S 6C JD JH", "JH"),
        ("knuffeln", "KD QD 3H 2S", "2S"),
        ("knuffeln", "3D KD", "3D"),
        ("knuffeln", "8H 6S", "8H"),
        ("knuffeln", "7S 2H", "7S"),
        ("knuffeln", "7D 4S", "4S"),
        ("knuffeln", "JS JH 9D", "9D"),
        ("styrivolt", "3D KD AD 6H", "6H"),
        ("styrivolt", "QH KH 8H 7H", "QH"),
    ],
)
def test_the_rules_that_the_table_does_not_reach(game, trick, winner):
    assert winner_in(game, trick) == winner


@pytest.mark.parametrize(
    ("game", "trick", "winner", "stake"),
    [
        ("brus", "7H KC 9D KS", "KS", None),
        ("brus", "8S! KH! JC 5D", "JC", ("JC", 2)),
        ("brus", "7H+7D KC+7S KS+7C", "KS+7C", None),
        ("bruus", "8S QD JC KH", "JC", ("KH", 2)),
        ("bruus", "10D+10S 6H+AD JH+9C AS+AH", "JH+9C", None),
        ("bruus", "7H KC 7S JC", "7S", None),
        ("icelandic-brus", "7C QH KC 10S", "7C", None),
        ("icelandic-brus", "KH! 9C QS JC", "JC", ("JC", 3)),
        ("icelandic-brus", "AD KH! 8S 10C", "KH!", ("KH!", 1)),
        ("voormsi", "7H KC 9D KS", "KC", None),
        ("voormsi", "3D 7D JC 7S", "7S", None),
        ("voormsi", "KH JC 3D 9C", "3D", ("3D", 2)),
        ("braus", "6D 9C KH 8S", "8S", None),
        ("braus", "AS pass 9D pass", "9D", None),
        ("alkort", "JC KH KD 2H", "KD", None),
        ("alkort", "AS 6C AD JH", "AS", None),
        ("alkort", "QS KC 3D 2S", "3D", None),
        ("treikort", "KD 2S QC", "QC", None),
        ("treikort", "JD 7C JS", "JD", None),
        ("treikort", "7H QC 7C", "7H", None),
        ("karnoffel", "QD 3H KD 6H", "6H", None),
        ("karnoffel", "9S 3H KC KH", "3H", None),
        ("karnoffel", "7H 6H JH 2H", "JH", None),
        ("knuffeln", "4D 3S AD 8C", "3S", None),
        ("knuffeln", "4D 8C AD 3S", "AD", None),
        ("knuffeln", "9S 6H JS 7H", "JS", None),
        ("styrivolt", "QD 3S KD 4H", "3S", None),
        ("styrivolt", "5C KC 3H 2S", "2S", None),
        ("styrivolt", "8H 6S AS AH", "AS", None),
    ],
)
def test_each_games_worked_tricks(game, trick, winner, stake):
    found = verdict_in(game, trick).stake
    assert winner_in(game, trick) == winner
    assert (found and (trick.split()[found.play], found.points)) == stake


@pytest.mark.parametrize("typed", ["HS", "h s", "♥♠", "hearts and spades", "hertta, pata", "H+S"])
def test_two_suits_are_read_as_people_type_them(typed):
    assert parse_suits(typed) == (Suit.HEARTS, Suit.SPADES)


@pytest.mark.parametrize("typed", ["HH", "HSC", "H S C", "", "hearts and stars"])
def test_anything_but_one_or_two_different_suits_is_refused(typed):
    with pytest.raises(PoreError, match="as a suit"):
        parse_suits(typed)


def test_parletts_worked_trick_changes_hands_with_every_card():
    turns = verdict_in("karnoffel", "QC 3S KC 6S", "S").steps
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
    assert sizes == dict.fromkeys(("brus", "bruus", "braus", "voormsi", "icelandic-brus"), 36) | {
        "knuffeln": 48,
        "styrivolt": 48,
        "alkort": 44,
        "treikort": 27,
        "karnoffel": 48,
    }


def test_danish_brus_has_pores_pack_and_order_as_the_pages_claim():
    brus = rankings()["brus"]
    assert brus.pack.cards == set(PACK)
    assert tuple(card for rung in brus.rungs() for card in rung.cards) == THE_18


def test_the_two_games_without_a_ranking_are_not_known():
    unjudged = games().keys() - rankings().keys() - {"pore"}
    assert unjudged == {"kaiserspiel", "estonian-brus"}
    assert {winner_in(game, "JC 10H") for game in unjudged} == {"unknown"}


def test_in_braus_a_card_that_could_not_be_played_is_a_pass():
    trick = verdict_in("braus", "9D QC 9C AC").trick
    told = [relatives.tell_step(words_in("en"), trick, index) for index in range(4)]
    assert ["a pass" in sentence for sentence in told] == [False, True, False, True]


def test_a_lead_that_everyone_passes_is_explained_of_them_all():
    told = relatives.tell_reason(words_in("en"), verdict_in("braus", "JC pass pass pass"))
    assert told == "Nobody else can beat J♣, so they pass."


@pytest.mark.parametrize(
    ("game", "trick", "kinds"),
    [
        ("bruus", "KH KC", "assumed"),
        ("bruus", "QH 6C", ""),
        ("brus", "QH KC", ""),
        ("alkort", "7H KD", "assumed"),
        ("alkort", "KC 2S", "ruling"),
        ("alkort", "KC 8C", ""),
        ("treikort", "JC AD 7C", "disputed"),
        ("treikort", "JC AD QC", ""),
        ("voormsi", "7D KC KS JC", "ruling"),
        ("voormsi", "7D KC", ""),
        ("karnoffel", "6H 2H", "reconstructed"),
        ("karnoffel", "7H 2H", "reconstructed assumed"),
        ("karnoffel", "7D 2H", "reconstructed ruling"),
    ],
)
def test_a_verdict_says_which_parts_are_not_from_the_sources(game, trick, kinds):
    assert [caveat.kind for caveat in verdict_in(game, trick).caveats] == kinds.split()


@pytest.mark.parametrize(
    ("game", "trick", "cause"),
    [
        ("alkort", "", "1 to 6 plays"),
        ("alkort", "JC 2H JC", "JC is played twice"),
        ("alkort", "9C+9H AC+AH", "single cards"),
        ("alkort", "9C pass", "Only Bräus"),
        ("alkort", "KH! 9C", "cannot be risked"),
        ("brus", "JC KH!", "cannot be risked"),
        ("brus", "9C+9H+9S+9D", "at most 3"),
        ("brus", "9C+AH", "one rank"),
        ("brus", "9C+9H JC", "as many cards"),
    ],
)
def test_what_is_no_trick_of_that_game_is_refused(game, trick, cause):
    with pytest.raises(PoreError, match=cause):
        verdict_in(game, trick)


def test_karnoffel_needs_a_chosen_suit():
    with pytest.raises(PoreError, match="chosen suit"):
        verdict_in("karnoffel", "JC 2H", None)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_a_sentence_and_none_uses_pores_names(language):
    words, chance, met = words_in(language), Random(1), set()
    rare = [("voormsi", trick) for trick in ("7D KC KS JC", "3D 7D KC JC", "JC KH", "7D 7C")]
    rare += [("voormsi", "7D KC 9D KS"), ("voormsi", "7H+7D KC+7S 5C+5S"), ("braus", "9C pass")]
    verdicts = [
        verdict_in(*each) for each in (*rare, ("alkort", "KC 2S"), ("kaiserspiel", "KC 2S"))
    ]
    verdicts.append(verdict_in("knuffeln", "KC 2S", "H"))
    for game, ranking in rankings().items():
        for pack in [sorted(ranking.pack.cards)] * 150 + [ALL_CARDS] * 5:
            plays = [Play((card,)) for card in chance.sample(pack, chance.randint(2, 4))]
            verdicts.append(judge_relative(game, plays, (Suit.CLUBS, Suit.HEARTS)))
    for verdict in verdicts:
        met |= {verdict.obstacle, *(duel.why for step in verdict.steps for duel in step.duels)}
        told = [relatives.tell_step(words, verdict.trick, n) for n in range(len(verdict.steps))]
        for sentence in (*told, relatives.tell_verdict(words, verdict)):
            assert sentence.endswith(".")
            assert not any(name in sentence for name in ("Pystykorva", "Pore", "Rak"))
    assert met == {None, *Why, *Obstacle}


def test_the_reason_is_about_the_card_that_a_pore_player_would_back():
    verdict = verdict_in("voormsi", "6D JC KH 8S")
    assert relatives.tell_verdict(words_in("en"), verdict) == (
        "K♥ wins in Voormsi, beating J♣: they are equal, and the later one wins."
    )
    assert relatives.tell_verdict(words_in("fi"), verdict_in("alkort", "6H 9C JH 9D")) == (
        "Alkortissa tikin vie ruutuysi, "
        "joka voittaa herttasotilaan: ruutuysi on tässä pelissä korkeampi."
    )
