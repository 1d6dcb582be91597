"""A step while it is being answered: its question drawn, and what a tap does to it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, singledispatch

from pore.content.question import Choice, Question
from pore.content.steps import Step
from pore.engine.ranking import DISPLAY_ORDER, PACK, TRUMPS
from pore.engine.rulebook import Rule
from pore.engine.rules import unusual
from pore.engine.trick import Trick
from pore.language.relatives import plain
from pore.language.words import Words
from pore.storage.settings import Aid
from pore.training.attempts import Attempt
from pore.training.progress.course import comes_before

from ..kit.actions import Action
from ..kit.aid import aid_of, aided_painter
from ..kit.blocks import Button, Children, Group, Text, group, note
from ..kit.cards import GAP, SMALL, Painter, felt, must_select
from ..kit.relative_cards import painter_for
from ..kit.stage import Scene
from ..visit import Visit

_LABEL_HEIGHT = 44  # A row of cards needs so many pixels for its caption and badges.
_HOUSE_RULE_HEIGHT = 28
ANSWERS_HEIGHT = 62
_TRUMP_RULES = {Rule.TRUMP_ORDER, Rule.TRUMPS_ON_TOP}
_LONGEST_REPLAY = 12  # This counts plays or tricks. A drawing stops at its own last one.


class Answer(Action):
    """Answers a step. The step's id and the count make a repeated or outdated tap recognisable."""

    step: str
    count: int
    choice: str


class ShowPlays(Action, name="replay"):
    plays: int  # So many are shown, and 0 ends the replay.


@dataclass(frozen=True)
class Ballot:
    """On a phone that follows the projector, a tap on a choice is a vote."""

    cast: Callable[[str], Action] | None = None  # Without it, nothing can be tapped.
    chosen: str | None = None  # This vote has been cast.


def house_rule_tags(words: Words, step: Step) -> list[Text]:
    """An answer must follow from what can be seen, so unusual rules are on the felt."""
    return [Text(words(f"house-rule.{name}"), "house-rule") for name in unusual(step)]


@dataclass(frozen=True)
class Exercise:
    visit: Visit
    step: Step
    attempt: Attempt = field(default_factory=Attempt)
    is_projected: bool = False  # The presenter then tells the verdict in its own way.
    plays_down: int | None = None  # It is set while a room sees the cards one play at a time.
    is_tested: bool = False  # The first answer counts, so nothing may give it away.
    is_compared: bool = False  # People compare results, so all get the same cards, without help.
    aid: Aid | None = None  # It takes the place of the learner's own.
    alias: str = ""  # Taps carry it in place of the step's id, which may well tell the answer.
    ballot: Ballot | None = None
    blunder: str | None = None  # The learner made this play here, in a game of their own.

    @property
    def name(self) -> str:
        return self.alias or self.step.id

    @property
    def voted(self) -> str | None:
        return self.ballot.chosen if self.ballot else None

    @cached_property
    def is_solved(self) -> bool:
        return self.attempt.is_solved(self.step)

    @cached_property
    def question(self) -> Question:
        """Gives the question in hand, or the last one if the step is solved."""
        done = self.attempt.done
        words, done = self.visit.words, done[:-1] if self.is_solved else done
        question = self.step.question(words, done)
        if self.painter.is_ordinary:  # Only the reasons call the trumps by their names.
            return replace(question, prompt=self.step.prompt(plain(words), done))
        return question

    @cached_property
    def choices(self) -> list[Choice]:
        """Gives the choices in the screen's order, without wrong ones that are not yet taught."""
        lessons = self.visit.library.lessons
        choices = [
            each
            for each in self.question.choices
            if each.is_right or not (each.needs and comes_before(lessons, self.step, each.needs))
        ]
        if must_select(each.play for each in choices if each.play):
            return choices
        return sorted(choices, key=lambda c: DISPLAY_ORDER[c.play.cards[0]] if c.play else 0)

    @property
    def tap(self) -> Callable[[str], Action] | None:
        """Gives what a tap on a choice sends, or None while there is nothing to choose."""
        has_choice = len(self.choices) > 1 or not self.is_projected
        if self.is_solved or self.plays_down is not None or not has_choice:
            return None
        return self.ballot.cast if self.ballot else self.answer

    @property
    def tap_in_hand(self) -> Callable[[str], Action] | None:
        """Gives what a tap in the hand sends. The projector never lets cards be selected."""
        plays = (each.play for each in self.choices if each.play)
        return None if self.is_projected and must_select(plays) else self.tap

    def answer(self, choice: str) -> Answer:
        return Answer(self.name, len(self.attempt.done), choice)

    def after(self, action: Action) -> Attempt:
        match action:
            case Answer(choice=choice) if action == self.answer(choice):
                return self.attempt.answered(self.step, choice)
            case ShowPlays(plays) if 0 <= plays <= _LONGEST_REPLAY:
                return self.attempt.model_copy(update={"replay": plays or None})
        return self.attempt

    def first_answer(self, action: Action) -> str | None:
        """Gives the answer that `action` makes, unless it is a second try."""
        return self.after(action).first_answer_since(self.attempt)

    def praise(self) -> list[str]:
        """Tells why the last answer was right, and at the end adds the author's note."""
        if not (done := self.attempt.done):
            return []
        reason = self.step.question(self.visit.words, done[:-1]).choice(done[-1]).reason
        has_note = self.is_solved and not self.step.is_at_table
        return list(filter(None, (reason, self.question.note if has_note else "")))

    def verdict(self) -> tuple[Group, ...]:
        words, attempt = self.visit.words, self.attempt
        if attempt.wrong:
            reason = self.question.choice(attempt.wrong).reason
            return (note("wrong", words("answer.wrong"), reason),)
        if self.is_projected or self.step.is_at_table or not attempt.done:
            return ()
        praise = words("answer.right-now" if attempt.misses else "answer.right")
        title = praise if self.is_solved else ""
        return (note("right", title, *lines),) if (lines := self.praise()) or title else ()

    @cached_property
    def painter(self) -> Painter:
        painter = aided_painter(self.visit, self._aid)
        if self.is_tested:
            painter = replace(
                painter, badges=painter.badges and self._is_answered, by_strength=False
            )
        # In the chain, K♠ would win with "worthless" written on it.
        has_badges = self.step.badges and not (
            self.is_compared or getattr(self.step, "chain", False)
        )
        return replace(painter, badges=painter.badges and has_badges, voted=self.voted)

    @property
    def _is_answered(self) -> bool:
        return self.is_solved or self.attempt.misses > 0

    @property
    def _aid(self) -> Aid:
        """Gives the level of help on the cards.

        A class does not share its teacher's mastery, and the trumps are taught with pictures.
        """
        if self.is_projected:
            return "badges" if self.visit.settings.chosen_aid in (None, "badges") else "pictures"
        if self.is_compared:  # A verdict calls the trumps by the names on their pictures.
            return "pictures" if self._is_answered else "ordinary"
        aid = self.aid or aid_of(self.visit)
        shown = (card for row in self.step.show for card in row.cards)
        is_about_trumps = _TRUMP_RULES & {*self.step.teaches} or any(c in TRUMPS for c in shown)
        return "pictures" if aid == "ordinary" and is_about_trumps and not self.is_tested else aid

    def trick(
        self, trick: Trick, marks: Mapping[int, str], names: Mapping[int, str] | None = None
    ) -> Group:
        """A play can be tapped if it is one of the choices."""
        is_choice = any(place.choice for place in self.question.places)
        marks = {**marks, **self.vote_marks} if is_choice else marks
        marks = marks if self.plays_down is None else {}
        tap = self.tap if is_choice else None
        return self.painter.trick(trick, marks, tap, names=names, upto=self.plays_down)

    @property
    def vote_marks(self) -> dict[int, str]:
        """Marks the play that was voted for, where the choices are the plays of a trick."""
        return {int(self.voted): "voted"} if self.voted and self.voted.isdigit() else {}

    def mark_of(self, choice: str) -> str:
        if choice == self.voted:
            return "voted"
        if choice in self.attempt.done:
            return "wins"
        return "missed" if choice == self.attempt.wrong else ""

    def answers(self, style: str, *, only_right: bool = False) -> Group:
        """Each choice that does not lie on the felt gets a button."""
        on_felt, tap = {place.choice for place in self.question.places}, self.tap
        buttons = (
            Button(
                each.label,
                tap(each.id) if tap else None,
                style=f"answer {style} {self.mark_of(each.id)}",
                icon={"wins": "right", "missed": "wrong"}.get(self.mark_of(each.id), ""),
                disabled=tap is None,
            )
            for each in self.choices
            if each.id not in on_felt and (each.is_right or not only_right)
        )
        return group(f"answers {style}s", buttons)

    def replay_button(self) -> tuple[Button, ...]:
        button = Button(self.visit.words("replay.start"), ShowPlays(1), icon="replay")
        return (button,) if self.attempt.wrong or self.is_solved else ()

    @property
    def plays_replayed(self) -> int:
        """Counts the plays replayed. A replay waits for a first try, since it gives the answer."""
        is_open = self.attempt.wrong or self.is_solved
        return min(self.attempt.replay or 0, len(self.question.places)) if is_open else 0

    def replaying(self, scene: Scene, told: str, outcome: str) -> Scene:
        """Gives the scene a replay's note and buttons. `told` is what the last play shown did."""
        words, count, total = self.visit.words, self.plays_replayed, len(self.question.places)
        is_last, title = count == total, words("replay.title", count=count, total=total)
        onward = "next" if not is_last else "done" if self.is_solved else "try-again"
        buttons = (
            Button(words("back"), ShowPlays(count - 1), icon="back"),
            Button(
                words(f"replay.{onward}"), ShowPlays(0 if is_last else count + 1), style="primary"
            ),
        )
        said = note("plain", title, told, f"**{outcome}**" if is_last else "")
        return replace(scene, feedback=(said,), buttons=buttons)

    def scene(self, *children: Children, size: tuple[float, float], text_height: int = 0) -> Scene:
        """The felt gets the step's rows of help on top. `size` is the rest of it, in cards."""
        rows, house_rules = self.step.show, house_rule_tags(self.visit.words, self.step)
        text_height += _HOUSE_RULE_HEIGHT * len(house_rules)
        strongest_first = self.visit.words("order.strongest-first")
        scale = SMALL if size[1] else 1
        helps = (
            group(
                "help" if size[1] else "exhibit",
                Text(self.visit.say(row.label) or strongest_first, "order")
                if row.label or row.ranked
                else None,
                painter_for(self.visit, row.game, row.suits).row(row.cards, ranked=row.ranked),
                count=len(row.cards),
            )
            for row in rows
        )
        widths = (len(row.cards) * scale * (1.35 if row.ranked else 1 + GAP) for row in rows)
        drawn = felt(
            house_rules,
            helps,
            *children,
            across=max(size[0], *widths, 1),
            down=size[1] + scale * len(rows),
            text_height=24 + text_height + round(_LABEL_HEIGHT * (size[1] + len(rows))),
        )
        return Scene(Text(self.question.prompt, "prompt"), drawn, self.verdict())

    def draw(self) -> Scene:
        return drawing(self.step, self)


@singledispatch
def drawing(step: Step, exercise: Exercise) -> Scene:
    """Unless a kind registers its own drawing, the cards lie in a row above the buttons."""
    places, tap, down = exercise.question.places, exercise.tap, exercise.plays_down
    painter = exercise.painter
    if any(card not in PACK for place in places for card in place.cards):
        painter = replace(painter, badges=False)  # The one card without would be the answer.
    tick = Text(exercise.visit.words("answer.right"), "mark", icon="right")
    marks = {"wins": tick, "missed": painter.mark("missed")}
    row = (
        group(
            f"place {(mark := exercise.mark_of(place.choice))}",
            Text(place.label, "order"),
            group("cards", map(painter.moving, place.cards), marks.get(mark))
            if down is None or index < down
            else group("cards", group("slot")),
            action=tap(place.choice) if tap and place.choice else None,
        )
        for index, place in enumerate(places)
    )
    # Beside cards, the wrong answers' buttons are removed to make room for the verdict.
    is_crowded = exercise.is_solved and bool(places) and not exercise.is_projected
    answers = exercise.answers("sentence", only_right=is_crowded)
    return exercise.scene(
        group("trick", row, columns=len(places)) if places else None,
        answers,
        size=(sum(len(place.cards) for place in places) * (1 + GAP), int(bool(places))),
        text_height=56 * len(answers.children),
    )


@singledispatch
def lead_in(step: Step, exercise: Exercise) -> list[Callable[[], Scene]]:
    """Gives what is seen before the question. By default, a room sees the plays one by one."""
    if exercise.attempt.done or not exercise.is_projected:
        return []
    places = step.places(exercise.visit.words, ())
    plays = sum(bool(place.cards) and not place.is_hand for place in places)
    # In an explanation, the last play also gets a slide of its own before the verdict.
    return [replace(exercise, plays_down=n).draw for n in range(1, plays + exercise.is_solved)]
