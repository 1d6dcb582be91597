"""Who wins this trick in one of Pore's relatives?"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from pore.content.question import place_name
from pore.content.steps import RelativeStep
from pore.engine.cards import Card
from pore.engine.plays import Play
from pore.family.facts import games
from pore.family.judge import Verdict
from pore.family.rankings import rankings
from pore.family.tricks import NO_CARDS
from pore.language import relatives
from pore.language.words import Words

from ..kit.actions import Action
from ..kit.blocks import Group, Text, group
from ..kit.cards import FANNED, GAP, Painter
from ..kit.relative_cards import RelativePainter, relative_painter, suits_button
from ..kit.stage import Scene
from .exercise import ANSWERS_HEIGHT, Exercise, drawing

_LINE_HEIGHT, _LETTERS_ON_A_LINE = 19, 46  # These are for the crib, on a phone.
PASSES = "passes"


def relative_trick(
    words: Words,
    plays: Sequence[Play | Card | None],
    marks: Mapping[int, str] | None = None,
    action: Callable[[str], Action] | None = None,
    painter: Painter | None = None,
) -> Group:
    """Lays any of the 52 cards from left to right. None is an empty place."""
    painter, places = painter or RelativePainter(words), []
    for index, each in enumerate(plays):
        play, mark = Play((each,)) if isinstance(each, Card) else each, (marks or {}).get(index, "")
        faces = [painter.face(card) for card in play.cards] if play else []
        is_pass = mark == PASSES or play == NO_CARDS
        places.append(
            group(
                f"place {mark}",
                Text(place_name(words, index), "order"),
                group(
                    "cards fanned" if len(faces) > 1 else "cards",
                    faces or group("slot"),
                    painter.mark(mark),
                ),
                Text(words("family.pass"), "kin-pass") if is_pass else None,
                Text(words("family.risks"), "bubble") if play and play.barks else None,
                action=action(str(index)) if action and faces else None,
            )
        )
    return group("trick", places, columns=_columns(plays))


def _columns(plays: Sequence[Play | Card | None]) -> int:
    is_set = isinstance(plays[0], Play) and len(plays[0].cards) > 1
    return 2 if is_set else len(plays) if len(plays) <= 4 else 3


def verdict_marks(verdict: Verdict) -> dict[int, str]:
    if verdict.winner is None:
        found = (n for n, play in enumerate(verdict.plays) if {*play.cards} & {*verdict.culprits})
        return dict.fromkeys(found, "kin-culprit")
    idle = PASSES if rankings()[verdict.game].must_beat else "beaten"
    marks = {n: "beaten" if step.takes_over else idle for n, step in enumerate(verdict.steps)}
    return marks | {verdict.winner: "wins"}


@drawing.register
def _relative(step: RelativeStep, exercise: Exercise) -> Scene:
    words, verdict, wrong = exercise.visit.words, step.verdict, exercise.attempt.wrong
    replayed = exercise.plays_replayed if verdict.trick else 0
    down = replayed or exercise.plays_down or len(step.trick)
    cards = [play if n < down else None for n, play in enumerate(step.trick)]
    marks = {int(wrong): "missed"} if wrong and wrong.isdigit() else exercise.vote_marks
    if 0 < replayed < len(cards):
        marks = {max(n for n in range(replayed) if verdict.steps[n].takes_over): "heads"}
    elif replayed or exercise.is_solved:
        marks = verdict_marks(verdict)
    painter = relative_painter(exercise.visit, step.game, step.suits)
    trick = relative_trick(words, cards, marks, None if replayed else exercise.tap, painter)
    scene = _scene(
        exercise, step, trick, group("answers") if replayed else exercise.answers("word")
    )
    if replayed and verdict.trick:
        told = relatives.tell_step(words, verdict.trick, replayed - 1)
        return exercise.replaying(scene, told, relatives.tell_outcome(words, verdict))
    if exercise.is_solved or wrong:
        return replace(scene, buttons=exercise.replay_button() if verdict.trick else ())
    switch = suits_button(exercise.visit, step.game)
    return replace(scene, buttons=(switch,) if switch else ())


def _scene(exercise: Exercise, step: RelativeStep, trick: Group, answers: Group) -> Scene:
    """An answer must follow from what can be seen, so the game's order is on the felt."""
    words = exercise.visit.words
    name = games()[step.game].name.in_language(words.language)
    if step.chosen:
        key = "family.chosen-tag" if len(step.suits) == 1 else "family.two-chosen-tag"
        name = words(key, game=name, suit=" ".join(suit.symbol for suit in step.suits))
    order, *rules = step.crib(words)
    # A step's own text is trusted to give the rules. Once solved, they make way for the caveats.
    small = [] if step.text else rules
    if exercise.is_solved:
        small = step.tell_caveats(words)
    # Only a card wins with a caveat, so the used buttons can make room for it on a phone.
    has_answers = not (exercise.is_solved and small)
    crib = group(
        "kin-crib",
        Text(name, "kin-crib-name"),
        Text(order, "kin-crib-order"),
        Text(" ".join(small), "kin-crib-rules") if small else None,
    )
    lines = sum(-(-len(text) // _LETTERS_ON_A_LINE) for text in (name, order, " ".join(small)))
    columns, width = _columns(step.trick), 1 + FANNED * (len(step.trick[0].cards) - 1) + GAP
    return exercise.scene(
        crib,
        trick,
        answers if has_answers else None,
        size=(columns * width, -(-len(step.trick) // columns)),
        text_height=(ANSWERS_HEIGHT if has_answers else 0) + _LINE_HEIGHT * lines,
    )
