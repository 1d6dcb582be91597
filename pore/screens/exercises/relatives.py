"""Who wins this trick in one of Pore's relatives?"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from pore.content.steps import RelativeStep
from pore.content.steps.relative import UNKNOWN
from pore.content.steps.winner import NOBODY
from pore.engine.cards import Card
from pore.engine.ranking import TRUMPS
from pore.family.facts import games
from pore.family.judge import Verdict
from pore.language import relatives
from pore.language.words import Words

from ..kit.blocks import Action, Button, Face, Group, Text, group, note
from ..kit.cards import GAP, Painter
from ..kit.stage import Scene
from .question import ANSWERS_HEIGHT, Question

_LINE_HEIGHT, _LETTERS_ON_A_LINE = 19, 46  # of the crib, on a phone
_PASSES = "passes"


class OrdinaryPainter(Painter):
    """Cards without the names and pictures that Pore gives to three of them."""

    def face(self, card: Card) -> Face:
        name = relatives.plain(self.words).spoken(card)
        return Face(str(card), name, style="ordinary" if card in TRUMPS else "")


def relative_trick(
    words: Words,
    cards: Sequence[Card | None],
    marks: Mapping[int, str] | None = None,
    action: Callable[[str], Action] | None = None,
    painter: Painter | None = None,
) -> Group:
    """Any of the 52 cards from left to right. None is an empty place."""
    painter, places = painter or OrdinaryPainter(words), []
    for index, card in enumerate(cards):
        mark = (marks or {}).get(index, "")
        places.append(
            group(
                f"place {mark}",
                Text(words(f"trick.place-{index + 1}" if index else "trick.lead"), "order"),
                group("cards", painter.face(card) if card else group("slot"), painter.mark(mark)),
                Text(words("family.pass"), "kin-pass") if mark == _PASSES else None,
                action=action(str(index)) if action and card else (),
            )
        )
    return group("trick", places, columns=len(cards))


def verdict_marks(verdict: Verdict) -> dict[int, str]:
    if verdict.winner is None:
        return dict.fromkeys(map(verdict.cards.index, verdict.culprits), "kin-culprit")
    marks = {n: _PASSES if turn.passes else "beaten" for n, turn in enumerate(verdict.turns)}
    return marks | {verdict.winner: "wins"}


def relative_scene(question: Question, step: RelativeStep) -> Scene:
    words, verdict, wrong = question.visit.words, step.verdict, question.attempt.wrong
    can_replay = bool(verdict.turns and (wrong or question.is_solved))
    if question.attempt.replay and can_replay:
        return _replay_scene(question, step, min(question.attempt.replay, len(verdict.turns)))
    if question.is_solved:
        trick = relative_trick(words, verdict.cards, verdict_marks(verdict))
        said: Group | None = question.right(step.tell_right(words))
    else:
        marks = {int(wrong): "missed"} if wrong and wrong.isdigit() else {}
        trick = relative_trick(words, verdict.cards, marks, question.answer)
        said = question.wrong(step.tell_wrong(words, wrong)) if wrong else None
    answers = question.answers(
        {each: step.label(words, each) for each in (NOBODY, UNKNOWN)}, "word"
    )
    replay = Button(words("replay.start"), ("replay", "1"), icon="replay")
    return replace(_scene(question, step, trick, answers, said), buttons=(replay,) * can_replay)


def _replay_scene(question: Question, step: RelativeStep, count: int) -> Scene:
    words, verdict = question.visit.words, step.verdict
    is_last = count == len(verdict.turns)
    head = max(n for n in range(count) if verdict.turns[n].takes_over)
    marks = verdict_marks(verdict) if is_last else {head: "heads"}
    cards = [card if n < count else None for n, card in enumerate(verdict.cards)]
    said = note(
        "plain",
        words("replay.title", count=count, total=len(cards)),
        relatives.tell_turn(words, verdict, count - 1),
        f"**{relatives.tell_outcome(words, verdict)}**" * is_last,
    )
    scene = _scene(question, step, relative_trick(words, cards, marks), group("answers"), said)
    return replace(scene, buttons=question.replay_buttons(count, len(cards)))


def _scene(
    question: Question, step: RelativeStep, trick: Group, answers: Group, said: Group | None
) -> Scene:
    """An answer must follow from what can be seen, so the game's order is on the felt."""
    words = question.visit.words
    name = games()[step.game].name.in_language(words.language)
    if step.chosen:
        name = words("family.chosen-tag", game=name, suit=step.chosen.symbol)
    order, *rules = step.crib(words)
    # A step's own text is trusted to give the rules. Once solved, they make way for the caveats.
    small = [] if step.text else rules
    if question.is_solved:
        small = step.tell_caveats(words)
    # Only a card wins with a caveat, so on a phone the spent buttons can give it their room.
    has_answers = not (question.is_solved and small)
    crib = group(
        "kin-crib",
        Text(name, "kin-crib-name"),
        Text(order, "kin-crib-order"),
        Text(" ".join(small), "kin-crib-rules") if small else None,
    )
    lines = sum(-(-len(text) // _LETTERS_ON_A_LINE) for text in (name, order, " ".join(small)))
    scene = question.scene(
        crib,
        trick,
        answers if has_answers else None,
        size=(len(step.trick) * (1 + GAP), 1),
        text_height=ANSWERS_HEIGHT * has_answers + _LINE_HEIGHT * lines,
        said=said,
    )
    return scene if step.text else replace(scene, task=Text(step.question(words), "prompt"))
