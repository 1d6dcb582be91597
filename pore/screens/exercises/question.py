"""Any exercise, in a lesson or as a puzzle: what it shows, and what a tap does to it."""

from collections.abc import Mapping
from dataclasses import dataclass

from pore.content.fields import HouseRules
from pore.content.steps import Step
from pore.language.words import Words
from pore.training import feedback
from pore.training.attempts import Attempt

from ..kit.blocks import Action, Block, Button, Children, Group, Text, group, note
from ..kit.cards import GAP, SMALL, Painter, felt
from ..kit.stage import Scene
from ..visit import Visit

_LABEL_HEIGHT = 44  # a caption above a row of cards and a badge below it, in pixels
_HOUSE_RULE_HEIGHT = 28
ANSWERS_HEIGHT = 62


def house_rule_tags(words: Words, step: Step) -> list[Text]:
    """An answer must follow from what can be seen, so unusual rules are on the felt."""
    return [
        Text(words(f"house-rule.{name}"), "house-rule")
        for name, field in HouseRules.model_fields.items()
        if getattr(step, name, field.default) != field.default
    ]


@dataclass(frozen=True)
class Question:
    visit: Visit
    exercise: Step
    attempt: Attempt

    @property
    def is_solved(self) -> bool:
        return self.attempt.is_solved(self.exercise)

    @property
    def painter(self) -> Painter:
        # In the chain, K♠ would win with "worthless" written on it.
        has_badges = self.exercise.badges and not getattr(self.exercise, "chain", False)
        return Painter(self.visit.words, has_badges and self.visit.settings.badges)

    def answer(self, choice: str) -> Action:
        """The id and the count make a repeated or outdated tap recognisable."""
        return ("answer", self.exercise.id, str(len(self.attempt.done)), choice)

    def after(self, action: Action) -> Attempt:
        match action:
            case ("answer", _, _, choice) if action == self.answer(choice):
                return self.attempt.answered(self.exercise, choice)
            case ("replay", "1" | "2" | "3" | "4" | "end" as count):
                replay = None if count == "end" else int(count)
                return self.attempt.model_copy(update={"replay": replay})
        return self.attempt

    def right(self, *reasons: str) -> Group:
        title = self.visit.words("answer.right-now" if self.attempt.misses else "answer.right")
        return note("right", title, *reasons, self.visit.say(self.exercise.note))

    def wrong(self, reason: str) -> Group:
        return note("wrong", self.visit.words("answer.wrong"), reason)

    def replay_buttons(self, count: int, total: int) -> tuple[Button, Button]:
        """Back and onward, when `count` of a trick's plays have been shown again."""
        words, is_last = self.visit.words, count == total
        onward = "next" if not is_last else "done" if self.is_solved else "try-again"
        earlier, later = str(count - 1 or "end"), "end" if is_last else str(count + 1)
        return (
            Button(words("back"), ("replay", earlier), icon="back"),
            Button(words(f"replay.{onward}"), ("replay", later), style="primary"),
        )

    def answers(self, labels: Mapping[str, str], style: str) -> Group:
        """A button for each choice."""
        marks = {self.attempt.wrong: "missed"} | dict.fromkeys(self.attempt.done, "wins")
        buttons = (
            Button(
                label,
                self.answer(choice),
                style=f"answer {style} {marks.get(choice, '')}",
                icon={"wins": "right", "missed": "wrong"}.get(marks.get(choice, ""), ""),
                disabled=self.is_solved,
            )
            for choice, label in labels.items()
        )
        return group(f"answers {style}s", buttons)

    def scene(
        self,
        *children: Children,
        size: tuple[float, float],
        text_height: int = 0,
        said: Block | None = None,
        button: Block | None = None,
    ) -> Scene:
        """The felt gets the step's rows of help on top. `size` is the rest of it, in cards."""
        rows, house_rules = self.exercise.show, house_rule_tags(self.visit.words, self.exercise)
        text_height += _HOUSE_RULE_HEIGHT * len(house_rules)
        strongest_first = self.visit.words("order.strongest-first")
        scale = SMALL if size[1] else 1
        helps = (
            group(
                "help" if size[1] else "exhibit",
                Text(self.visit.say(row.label) or strongest_first, "order")
                if row.label or row.ranked
                else None,
                Painter(self.visit.words).row(row.cards, ranked=row.ranked),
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
        task = self.visit.say(self.exercise.text) or feedback.ask(self.visit.words, self.exercise)
        return Scene(
            Text(task, "prompt"), drawn, (said,) if said else (), (button,) if button else ()
        )
