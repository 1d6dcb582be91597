"""Who wins this trick in one of Pore's relatives?"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from pore.content.steps import RelativeStep
from pore.engine.cards import Card
from pore.engine.ranking import TRUMPS
from pore.family.facts import games
from pore.family.judge import Verdict
from pore.language import relatives
from pore.language.words import Words

from ..kit.actions import Action
from ..kit.blocks import Face, Group, Text, group
from ..kit.cards import GAP, Painter
from ..kit.stage import Scene
from .exercise import ANSWERS_HEIGHT, Exercise, drawing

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
                action=action(str(index)) if action and card else None,
            )
        )
    return group("trick", places, columns=len(cards))


def verdict_marks(verdict: Verdict) -> dict[int, str]:
    if verdict.winner is None:
        return dict.fromkeys(map(verdict.cards.index, verdict.culprits), "kin-culprit")
    marks = {n: _PASSES if turn.passes else "beaten" for n, turn in enumerate(verdict.turns)}
    return marks | {verdict.winner: "wins"}


@drawing.register
def _relative(step: RelativeStep, exercise: Exercise) -> Scene:
    words, verdict, wrong = exercise.visit.words, step.verdict, exercise.attempt.wrong
    replayed = exercise.plays_replayed if verdict.turns else 0
    down = replayed or exercise.plays_down or len(verdict.cards)
    cards = [card if n < down else None for n, card in enumerate(verdict.cards)]
    marks = {int(wrong): "missed"} if wrong and wrong.isdigit() else {}
    if 0 < replayed < len(cards):
        marks = {max(n for n in range(replayed) if verdict.turns[n].takes_over): "heads"}
    elif replayed or exercise.is_solved:
        marks = verdict_marks(verdict)
    trick = relative_trick(words, cards, marks, None if replayed else exercise.tap)
    scene = _scene(
        exercise, step, trick, group("answers") if replayed else exercise.answers("word")
    )
    if replayed:
        told = relatives.tell_turn(words, verdict, replayed - 1)
        return exercise.replaying(scene, told, relatives.tell_outcome(words, verdict))
    return replace(scene, buttons=exercise.replay_button() if verdict.turns else ())


def _scene(exercise: Exercise, step: RelativeStep, trick: Group, answers: Group) -> Scene:
    """An answer must follow from what can be seen, so the game's order is on the felt."""
    words = exercise.visit.words
    name = games()[step.game].name.in_language(words.language)
    if step.chosen:
        name = words("family.chosen-tag", game=name, suit=step.chosen.symbol)
    order, *rules = step.crib(words)
    # A step's own text is trusted to give the rules. Once solved, they make way for the caveats.
    small = [] if step.text else rules
    if exercise.is_solved:
        small = step.tell_caveats(words)
    # Only a card wins with a caveat, so on a phone the spent buttons can give it their room.
    has_answers = not (exercise.is_solved and small)
    crib = group(
        "kin-crib",
        Text(name, "kin-crib-name"),
        Text(order, "kin-crib-order"),
        Text(" ".join(small), "kin-crib-rules") if small else None,
    )
    lines = sum(-(-len(text) // _LETTERS_ON_A_LINE) for text in (name, order, " ".join(small)))
    return exercise.scene(
        crib,
        trick,
        answers if has_answers else None,
        size=(len(step.trick) * (1 + GAP), 1),
        text_height=ANSWERS_HEIGHT * has_answers + _LINE_HEIGHT * lines,
    )
