from random import Random

import pytest

from pore import Rule, Rules, Trick, judge
from pore.engine.ranking import PACK
from pore.language.verdicts import tell_outcome, tell_reason, tell_step, tell_why_not
from pore.language.words import LANGUAGES, words_in


@pytest.mark.parametrize(
    ("trick", "guess", "english", "finnish"),
    [
        ("9H 9S", 0, "9♠ beats 9♥: at the same rank, spades", "Pataysi voittaa herttaysin: kun"),
        ("KH 8S", 1, "Rakki 8♠ does not beat Pore K♥", "Rakki ei voita Poretta"),
        ("9D AC", 1, "nines rank above aces", "ysi on ässää korkeampi"),
        ("7D JC", 1, "not even to a trump", "Pystykorva ei voita ruutuseiskaa"),
        ("QH 5C", 0, "Leading does not help Q♥", "Herttarouva ei voita, vaikka se aloitti"),
        ("QH 6C JC", None, "6♣ is a trick card", "ristikutonen on tikkikortti"),
        ("6C+6S JC+5H", 1, "5♥ does not beat 6♠", "Herttavitonen ei voita patakutosta"),
    ],
)
def test_a_wrong_guess_is_told_why_that_card_loses(trick, guess, english, finnish):
    assert english in tell_why_not(words_in("en"), judge(trick), guess)
    assert finnish in tell_why_not(words_in("fi"), judge(trick), guess)


@pytest.mark.parametrize(
    ("trick", "start"),
    [
        ("7D 5C JC 9C", "Pystykorva J♣ does not beat 7♦"),
        ("5C 9D AC", "A♣ does not beat 9♦"),
        ("7D KC 5H", "K♣ beats 7♦"),
    ],
)
def test_a_tricks_one_line_is_about_the_likeliest_rival(trick, start):
    assert tell_reason(words_in("en"), judge(trick)).startswith(start)


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_trick_can_be_told_in_whole_sentences(language):
    words, chance = words_in(language), Random(1)
    for _ in range(3000):
        trick = Trick(Rules("four", *(chance.random() < 0.5 for _ in range(3))))
        pack = chance.sample(PACK, 12)
        for seat in range(4):
            trick = trick.add(chance.choice(trick.legal_plays(pack[seat::4])))
        told = [tell_outcome(words, trick), *(tell_step(words, trick, n) for n in range(4))]
        told += [tell_why_not(words, trick, n) for n in (0, 1, 2, 3, None) if n != trick.winner]
        told += [tell_reason(words, trick)] if trick.winner is not None else []
        assert all(s.endswith(".") and not s[0].islower() and "{" not in s for s in told), told


def test_only_a_card_that_has_power_elsewhere_is_worthless_in_this_trick():
    assert tell_reason(words_in("en"), judge("QD 6H")).endswith("Q♦ is worthless.")
    assert tell_reason(words_in("en"), judge("KC 6H")).endswith("K♣ is worthless in this trick.")


def test_the_reason_is_about_the_rule_being_taught():
    english, trick = words_in("en"), judge("QH 7C 6D")
    assert tell_reason(english, trick).startswith("6♦ beats Q♥")
    assert tell_reason(english, trick, [Rule.SEVEN_NOT_LED]) == (
        "6♦ beats Q♥: Q♥ is worthless. "
        "7♣ does not beat Q♥: a seven is worthless unless a seven opened the trick."
    )
    assert tell_reason(english, trick, [Rule.KING_CHAIN]).startswith("6♦ beats Q♥")


def test_the_winner_is_in_the_reason_whatever_is_being_taught():
    english, chance = words_in("en"), Random(2)
    for _ in range(300):
        trick = judge(" ".join(map(str, chance.sample(PACK, 4))))
        for rule in trick.cited_rules if trick.winner is not None else ():
            winner = trick.plays[trick.winner].cards[0]
            assert winner.symbol in tell_reason(english, trick, [rule]), (trick, rule)


def test_the_reason_in_a_set_is_the_answer_that_came_closest():
    reason = tell_reason(words_in("en"), judge("6C+6S 8H+QS 8D+JS 5H+7S"))
    assert "J♠ would have to beat every card. 8♦ does not beat" in reason
