"""What `pore judge` prints about one trick."""

import json
from dataclasses import asdict, dataclass, field

from pore.engine.trick import Trick
from pore.language.verdicts import tell_outcome, tell_step
from pore.language.words import Words


@dataclass(frozen=True)
class Line:
    play: str
    takes_over: bool
    rule: str
    reason: str


@dataclass(frozen=True)
class Report:
    trick: str
    summary: str
    winner: int | None = None
    tricks: int = 0
    counters: int = 0
    rules: tuple[str, ...] = ()
    steps: tuple[Line, ...] = ()
    caveats: tuple[str, ...] = ()
    of_game: dict[str, object] = field(default_factory=dict)  # only with --game

    def written(self, as_json: bool) -> str:
        if as_json:
            found = asdict(self)
            of_game = found.pop("of_game")
            if not of_game:
                del found["caveats"]
            return json.dumps(found | of_game)
        width = max((len(step.play) for step in self.steps), default=0)
        steps = (f"  {step.play:{width}}  {step.reason} [{step.rule}]" for step in self.steps)
        return "\n".join([self.summary, *steps, *self.caveats])


def pore_report(words: Words, trick: Trick) -> Report:
    return Report(
        trick=str(trick),
        summary=tell_outcome(words, trick),
        winner=trick.winner,
        tricks=trick.tricks,
        counters=trick.counters,
        rules=trick.cited_rules,
        steps=tuple(
            Line(str(step.play), step.takes_over, step.rule, tell_step(words, trick, index))
            for index, step in enumerate(trick.steps)
        ),
    )
