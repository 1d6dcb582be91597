"""A shipped step says each thing once, and shows only cards that its question is about."""

import re

import pytest

from pore.content.library import shipped_library
from pore.language.words import LANGUAGES, words_in

LIBRARY = shipped_library()
STEPS = [*(s for lesson in LIBRARY.all_lessons for s in lesson.steps), *LIBRARY.puzzles.values()]
POINTING = {
    "en": r"\b(this|these|here|rakki)\b",
    "fi": r"\b(tämä\w*|tä[sl][stl]ä|nämä|näi\w+|rak\w+)\b",
}


def stems(text):
    words = re.findall(r"[\w♣♠♥♦]+", text.lower())
    return {word[:9] for word in words if len(word) > 3 or word[-1] in "♣♠♥♦"}


def sentences(text):
    return re.split(r"(?<=[.!?])\s+", text)


def last_question(step, words):
    done = ()
    while solutions := step.solutions(done):
        done += solutions[:1]
    return step.question(words, done[:-1])


def verdicts(words):
    for step in STEPS:
        if not step.is_at_table:
            question = last_question(step, words)
            for choice in question.choices:
                yield step.id, choice.reason, question.note * choice.is_right


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_note_repeats_the_verdict_above_it(language):
    repeats = {
        (step, reason, sentence)
        for step, reason, note in verdicts(words_in(language))
        for sentence in sentences(note)
        if len(stems(sentence) & stems(reason)) >= max(2, 0.6 * len(stems(sentence)))
    }
    assert sorted(repeats) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_verdict_says_twice_that_a_card_wins(language):
    twice = re.compile(r"^(.+?) (wins|voittaa) [^.:]+\. \1 (beats|voittaa) ")
    assert sorted({r for _, r, _ in verdicts(words_in(language)) if twice.search(r)}) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_quiz_points_at_the_cards_that_it_shows(language):
    texts = [s.text.in_language(language) for s in STEPS if s.kind == "quiz" and s.show]
    assert texts
    assert [text for text in texts if not re.search(POINTING[language], text.lower())] == []
