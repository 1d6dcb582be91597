import contextlib

import pytest

from pore import (
    AmbiguousNotationError,
    NotationError,
    PoreError,
    judge,
    parse_card,
    parse_play,
    parse_trick,
)
from pore.engine.cards import ALL_CARDS
from pore.engine.notation import write_trick
from pore.engine.spellings import ONE_WORD, TWO_WORDS
from tests.extras import given, settings, st


@pytest.mark.parametrize(
    ("card", "spellings"),
    [
        ("JC", "jc|J♣|♣J|♣\ufe0f11|11C|risti 11|jack of clubs|The Jack of Clubs|PYSTYKORVA|♣ S"),
        ("8S", "8s|Pata 8|Rakki|patakasi|8 of spades|pata\u00a08"),
        ("AH", "hertta Ä|hertta A\u0308|herttaässä|1♥|ace of hearts"),
        ("AD", "ruutu 1|ruutu-ässä"),
        ("JS", "pata S|patasotilas|patajätkä|S♠"),
        ("9S", "pataysi|PATAYSI|pata ysi"),
        ("KH", "Pore|hertta 13|herttakunkku"),
        ("KC", "seikankaataja|seven-feller"),
        ("10H", "10h|♥10|herttakymppi|TH"),
    ],
)
def test_cards_are_read_as_people_type_them(card, spellings):
    assert {str(parse_card(spelling)) for spelling in spellings.split("|")} == {card}


def test_all_52_cards_round_trip():
    assert len(set(ALL_CARDS)) == 52
    for card in ALL_CARDS:
        assert parse_card(str(card)) == parse_card(card.symbol) == card


def test_no_spelling_means_one_card_glued_and_another_apart():
    assert all(ONE_WORD[a + b] == card for (a, b), card in TWO_WORDS.items())


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("7h,kc , ks;jc", "7H KC KS JC"),
        ("risti 11 hertta 13 pata 8", "JC KH 8S"),
        ("jack of clubs nine of hearts", "JC 9H"),
        ("KH + KS + KC!  pata S+♦ 9+5♦", "KH+KS+KC! JS+9D+5D"),
        ("Rakki! Pore !", "8S! KH!"),
        ("KH!+KS", "KH+KS!"),
    ],
)
def test_tricks_are_written_in_one_form(typed, written):
    assert write_trick(parse_trick(typed)) == written


def test_the_order_of_cards_in_a_play_means_nothing():
    assert parse_play("KH+KS") == parse_play("KS+KH") != parse_play("KS+KH!")
    assert hash(parse_play("KH+KS")) == hash(parse_play("KS+KH"))


@pytest.mark.parametrize("text", ["jack", "pata", "7 9C", "S", "SH", "R7"])
def test_half_a_card_or_a_double_meaning_is_ambiguous(text):
    with pytest.raises(AmbiguousNotationError, match=f'"{text.split()[0]}" is ambiguous'):
        parse_trick(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("9C XZ", '"XZ"'),
        ("14C", '"14C"'),
        ("risti 14", '"risti 14"'),
        ("9C+", "must follow"),
        ("9C++9S", "must follow"),
        ("+9C", "after a card"),
        ("9C, !", "after a card"),
        ("8S!!", "barks twice"),
    ],
)
def test_unreadable_text_is_named(text, message):
    with pytest.raises(NotationError, match=message):
        parse_trick(text)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(
    st.text()
    | st.lists(st.sampled_from([*"+!, s7♣", "KH", "8S", "pata", "of", "10H"])).map("".join)
)
def test_any_text_round_trips_or_raises_one_of_our_errors(text):
    with contextlib.suppress(NotationError):
        plays = parse_trick(text)
        assert parse_trick(write_trick(plays)) == plays
    with contextlib.suppress(PoreError):
        assert judge(text).is_complete
