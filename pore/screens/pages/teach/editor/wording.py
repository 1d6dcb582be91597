"""A draft's steps, choices and mistakes in a teacher's words: no notation, no keys."""

import re
from itertools import permutations
from typing import get_args

from pore.classroom.editing.file_data import Data, text_at
from pore.classroom.editing.steps import game_at, kind_of
from pore.classroom.shelf.drafts import ContentDraft
from pore.content.goals import Goal
from pore.content.problems import quoted
from pore.content.steps import CountStep, Step
from pore.engine.errors import PoreError
from pore.engine.notation import parse_card
from pore.engine.ranking import SUIT_ORDER
from pore.engine.rulebook import Rule
from pore.engine.rules import TABLES
from pore.family.facts import games
from pore.family.rankings import rankings
from pore.language.words import Words, capitalised

_LACKS = ("missing", "too-few", "empty-text")
_UNFINISHED = (*_LACKS, "needs-right")
_MOST_TAPS = 10
_NOTATION = re.compile(r"\b(10|[2-9AJQK])[CSHD]\b(\+(10|[2-9AJQK])[CSHD]\b)*!?")


def title_of(words: Words, data: Data) -> str:
    return quoted(text_at(data, "title", words.language)) or words("edit.no-title")


def size_of(words: Words, count: int, *, is_lesson: bool) -> str:
    if is_lesson:
        return words("own.lesson", count=count)
    return words("own.one-puzzle" if count == 1 else "own.puzzles", count=count)


def kind_name(words: Words, step: Data) -> str:
    key = f"edit.kind.{kind_of(step)}.name"
    return words(key) if key in words.catalogue else quoted(kind_of(step))


def is_unfinished(error: PoreError) -> bool:
    """Tells whether the step merely lacks something. Any other mistake makes it impossible."""
    count = error.values.get("count")
    is_short = error.code in ("trick-length", "relative-length") and count in (0, 1)
    return is_short or error.code in (*_UNFINISHED, "ask-keys")


def told(words: Words, error: PoreError) -> str:
    section = "needs" if error.code in _LACKS else "excess" if error.code == "too-many" else ""
    part = error.keys[0] if error.keys else ""
    values = dict(error.values)
    if isinstance(game := values.get("game"), str) and game in games():
        values["game"] = games()[game].name.in_language(words.language)
    keys = (f"edit.{section}.{part}", f"edit.trouble.{error.code}", f"{error.SECTION}.{error.code}")
    key = next((each for each in keys if each in words.catalogue), None)
    said = quoted(words(key, **values) if key else error.tell(words), 600)
    if key == keys[-1] and '"' in said:  # It quotes a file, for whoever wrote one by hand.
        return said
    return _NOTATION.sub(lambda play: _in_symbols(words, play[0], part), said)


def _in_symbols(words: Words, written: str, part: str | int) -> str:
    """Writes a play in symbols. Its bark is mentioned only where the play is an answer."""
    cards = "+".join(parse_card(card).symbol for card in written.rstrip("!").split("+"))
    barks = written.endswith("!") and part in ("answer", "best")
    return words.phrase("strategy.with-bark", cards=cards) if barks else cards


def answer_of(words: Words, step: Step) -> list[str]:
    """Gives the right answers in order, and also the reason if one tap settles the step."""
    done, rights = tuple[str, ...](), []
    while not step.is_at_table and step.solutions(done) and len(done) < _MOST_TAPS:
        rights.append(step.question(words, done).right)
        done = (*done, rights[-1][0].id)
    if not rights:
        return []
    labels = ", ".join(" / ".join(each.label for each in right) for right in rights)
    answer = words("edit.answer", answer=labels)
    return [answer, rights[0][0].reason] if len(rights) == 1 else [answer]


def choices_for(words: Words, step: Data, key: str) -> dict[str, str]:
    """Maps each value that a file may give for `key` to its label, if the step has that key."""
    match kind_of(step), key:
        case "play", "goal":
            return {goal.value: words(f"edit.goal.{goal}") for goal in Goal}
        case "count", "ask":
            asks = get_args(CountStep.model_fields["ask"].annotation)
            return {ask: words(f"edit.ask.{ask}") for ask in asks}
        case "play" | "allowed" | "count" as kind, "table":
            usual = words("edit.table.by-figures" if kind == "count" else "edit.table.by-trick")
            return {"": usual} | {table: words(f"setup.table.{table}.title") for table in TABLES}
        case "quiz", "tests":
            rules = {rule.value: words(f"rule.{rule}.title") for rule in Rule}
            return {"": words("edit.no-rule")} | rules
        case "relative", "game":
            return {game: games()[game].name.in_language(words.language) for game in rankings()}
        case "relative", "chosen" if game := game_at(step, "game"):
            return {
                "".join(suits): capitalised(words.listing(map(words.name, suits)))
                for suits in permutations(SUIT_ORDER, rankings()[game].chosen_suits)
                if suits
            }
    return {}


def first_lack(words: Words, draft: ContentDraft) -> tuple[int | None, str]:
    """Gives the step to mend first in a draft that is not ready, if any, and what it lacks."""
    if faulty := draft.faulty_steps:
        return faulty[0], words("edit.first.step", number=faulty[0] + 1)
    if not draft.step_ids:
        return None, words("edit.first.steps")
    if isinstance(draft.heading, PoreError) and draft.heading.keys[:1] != ("title",):
        return None, told(words, draft.heading)
    return None, words("edit.first.title")
