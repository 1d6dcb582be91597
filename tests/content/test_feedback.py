import pytest

from pore.content.links import puzzle_from
from pore.engine.rulebook import Rule
from pore.language.words import words_in

ENGLISH = words_in("en")


@pytest.mark.parametrize(
    ("ask", "about", "right", "wrong", "reason"),
    [
        ("own-tricks", {"trick": "QD 6H AS JD"}, 1, 0, "your partner's play"),
        ("own-tricks", {"trick": "QD 6H AS"}, 0, 1, "Leading does not help Q♦"),
        ("own-tricks", {"trick": "QD 6H AS 9D"}, 0, 1, "9♦ beats A♠"),
        ("tricks", {"trick": "KH+KS 9C+9S"}, 2, 1, "Too few"),
        ("tricks", {"trick": "QH 5S"}, 0, 1, "can win"),
        ("stake", {"trick": "8S! KH"}, 1, 2, "without a bark"),
        ("stake", {"trick": "8S! KH! JC"}, 2, 0, "beaten still counts"),
        ("own-stake", {"trick": "KH! JC"}, 0, 1, "Only the winning side"),
        ("counters", {"tricks": "7-2"}, 1, 2, "past the fifth"),
        ("counters", {"tricks": "5-0-0"}, 2, 3, "not even if an opponent took no trick"),
        ("left", {"tricks": "5-0", "counters": "9-4"}, 7, 11, "never grows"),
        ("left", {"tricks": "5-0", "counters": "1-4"}, 0, -1, "any extra does not count"),
        ("left", {"tricks": "0-5", "counters": "9-4"}, 9, 7, "did not win"),
        ("score", {"counters": "0-4-7"}, 11, 7, "all the losers"),
        ("score", {"counters": "3-0-8"}, -3, -11, "only their own"),
        ("score", {"counters": "6-0"}, 0, -6, "no minus points"),
    ],
)
def test_a_wrong_number_is_told_its_own_fault(ask, about, right, wrong, reason):
    step = puzzle_from({"kind": "count", "ask": ask, **about})
    assert step.value == right
    assert str(wrong) in step.choices(())
    assert reason in step.question(ENGLISH).choice(str(wrong)).reason


@pytest.mark.parametrize(
    ("trick", "guess", "reason", "unsaid"),
    [
        ("KC 6D 9S", "0", "worthless unless a seven opened", "6♦"),
        ("JC+JD AS+KH", "1", "Pore K♥ does not beat Pystykorva", "A♠"),
        ("9C+9D 9H+AC JC+KH", "1", "9♥ does not beat 9♣", "Pore"),
        ("AC+AD 6S+JC", "1", "6♠ does not beat A♦", "A♣"),
    ],
)
def test_a_wrong_winner_is_told_the_flaw_that_settles_it(trick, guess, reason, unsaid):
    said = puzzle_from({"trick": trick}).question(ENGLISH).choice(guess).reason
    assert reason in said
    assert unsaid not in said


@pytest.mark.parametrize(
    ("goal", "trick", "hand", "play", "reason"),
    [
        ("bark", "9C", "JC 8S 5D", "JC", "Nobody barks with Pystykorva"),
        ("bark", "6C", "9C 8S 5D", "9C", "Pore or Rakki"),
        ("bark", "6C", "9C 8S 5D", "8S", "did not bark"),
        ("throw-away", "6H AS JD", "9C 5S JH", "9C", "Your own side"),
        ("throw-away", "6H JD AS", "9C 5S JH", "9C", "let the trick go"),
    ],
)
def test_a_missed_goal_is_told_what_that_play_does(goal, trick, hand, play, reason):
    step = puzzle_from({"kind": "play", "goal": goal, "trick": trick, "hand": hand})
    said = step.question(ENGLISH).choice(play).reason
    assert reason in said


@pytest.mark.parametrize(
    ("language", "marks"), [("en", "ruling|house rule"), ("fi", "tulkin|kotisään")]
)
def test_a_reason_that_states_a_ruling_says_so(language, marks):
    sections = ("because", "lead", "not-so", "allowed", "refused")
    keys = {f"{section}.{rule}" for section in sections for rule in Rule if rule.is_ruling}
    said = {key: text for key, text in words_in(language).catalogue.items() if key in keys}
    assert len(said) > 10
    assert [
        k for k, text in said.items() if not any(m in text.lower() for m in marks.split("|"))
    ] == []
