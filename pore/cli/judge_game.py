"""`pore judge --game`: the same trick in any game of the family."""

from collections.abc import Callable
from dataclasses import replace

from pore.engine.calls import PASS
from pore.engine.errors import RulesError
from pore.engine.notation import parse_trick
from pore.engine.plays import Play
from pore.engine.rulebook import Rule
from pore.engine.rules import USUAL
from pore.engine.trick import judge
from pore.family.facts import find_game
from pore.family.judge import (
    PORE,
    Outcome,
    Verdict,
    judge_relative,
    outside_pores_pack,
    parse_plays,
    parse_suits,
)
from pore.family.rankings import Chosen, rankings
from pore.family.tricks import JudgedPlay
from pore.language import relatives
from pore.language.words import Words

from .judge_report import Line, Report, pore_report


def game_reporter(
    words: Words, name: str, chosen: str | None, house: dict[str, bool]
) -> Callable[[str], Report]:
    """Checks the options once, before any trick is read."""
    game, suits = find_game(name), () if chosen is None else parse_suits(chosen)
    if game.id == PORE:
        return lambda text: _in_pore(words, parse_trick(text), house)
    if any(on != getattr(USUAL, rule) for rule, on in house.items()):
        raise RulesError("house-rules-elsewhere", inside=game.inside.in_language(words.language))
    needed = rankings()[game.id].chosen_suits if game.id in rankings() else 0
    if needed == 1 != len(suits):
        raise RulesError("chosen-option", game=game.name.in_language(words.language))

    def report_on(text: str) -> Report:
        return _with_game(words, judge_relative(game.id, parse_plays(text), suits), suits[:needed])

    return report_on


def _with_game(words: Words, verdict: Verdict, suits: Chosen) -> Report:
    stake = verdict.stake and {"play": verdict.stake.play, "points": verdict.stake.points}
    of_game: dict[str, object] = {"game": verdict.game, "chosen": "".join(suits) or None}
    of_game |= {"outcome": verdict.outcome, "stake": stake}
    return replace(_in_relative(words, verdict), of_game=of_game)


def _in_pore(words: Words, plays: tuple[Play, ...], house: dict[str, bool]) -> Report:
    if unplayable := outside_pores_pack(plays):
        return _with_game(words, unplayable, ())
    trick = judge(plays, **house)
    outcome = Outcome.VOID if trick.winner is None else Outcome.WON
    return replace(
        pore_report(words, trick),
        caveats=tuple(relatives.tell_rulings(words, trick)),
        of_game={"game": PORE, "chosen": None, "outcome": outcome, "stake": None},
    )


def _in_relative(words: Words, verdict: Verdict) -> Report:
    trick, written = verdict.trick, [str(play) or str(PASS) for play in verdict.plays]
    if trick is None:
        return Report(" ".join(written), relatives.tell_verdict(words, verdict))
    is_announced = any(play.barks for play in verdict.plays)
    steps = tuple(
        Line(written[n], step.takes_over, _rule(step), relatives.tell_step(words, trick, n))
        for n, step in enumerate(trick.steps)
    )
    return Report(
        trick=" ".join(written),
        summary=relatives.tell_outcome(words, verdict),
        winner=trick.winner,
        tricks=trick.tricks,
        counters=verdict.stake.points if verdict.stake and is_announced else 0,
        rules=tuple(dict.fromkeys(step.rule for step in steps[1:])),
        steps=steps,
        caveats=tuple(relatives.tell_caveat(words, caveat) for caveat in verdict.caveats),
    )


def _rule(step: JudgedPlay) -> str:
    if not step.duels:
        return "lead" if step.takes_over else "pass"
    if len(step.duels) > 1:
        return Rule.SET_PAIRING if step.takes_over else Rule.SET_BEAT_ALL
    return step.duels[0].why.replace("_", "-")
