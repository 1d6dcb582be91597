"""`pore judge --game`: the same trick in any game of the family."""

from collections.abc import Callable
from dataclasses import replace

from pore.engine.errors import RulesError
from pore.engine.notation import parse_trick, write_trick
from pore.engine.plays import Play
from pore.engine.rules import USUAL
from pore.engine.trick import judge
from pore.family.duels import Why
from pore.family.facts import find_game
from pore.family.judge import PORE, Outcome, Verdict, judge_relative, outside_pores_pack, parse_suit
from pore.family.rankings import rankings
from pore.language import relatives
from pore.language.words import Words

from .judge_report import Line, Report, pore_report


def game_reporter(
    words: Words, name: str, chosen: str | None, house: dict[str, bool]
) -> Callable[[str], Report]:
    """Checks the options once, before any trick is read."""
    game, suit = find_game(name), None if chosen is None else parse_suit(chosen)
    if game.id != PORE and any(on != getattr(USUAL, rule) for rule, on in house.items()):
        raise RulesError("house-rules-elsewhere", inside=game.inside.in_language(words.language))
    needs_suit = game.id in rankings() and rankings()[game.id].needs_chosen_suit
    if needs_suit and suit is None:
        raise RulesError("chosen-option", game=game.name.in_language(words.language))

    def report_on(text: str) -> Report:
        plays = parse_trick(text)
        if game.id != PORE:
            verdict = judge_relative(game.id, plays, suit)
        elif refusal := outside_pores_pack(plays):
            verdict = refusal
        else:
            return _in_pore(words, plays, house)
        of_game = {"game": game.id, "chosen": suit if needs_suit else None}
        return replace(
            _in_relative(words, verdict),
            trick=write_trick(plays),
            of_game=of_game | {"outcome": verdict.outcome},
        )

    return report_on


def _in_pore(words: Words, plays: tuple[Play, ...], house: dict[str, bool]) -> Report:
    trick = judge(plays, **house)
    outcome = Outcome.VOID if trick.winner is None else Outcome.WON
    return replace(
        pore_report(words, trick),
        caveats=tuple(relatives.tell_rulings(words, trick)),
        of_game={"game": PORE, "chosen": None, "outcome": outcome},
    )


def _in_relative(words: Words, verdict: Verdict) -> Report:
    is_won = verdict.outcome is Outcome.WON
    steps = tuple(
        Line(
            str(turn.card),
            None if turn.why is Why.NOT_KNOWN else turn.takes_over,
            (turn.why or "lead").replace("_", "-"),
            relatives.tell_turn(words, verdict, index),
        )
        for index, turn in enumerate(verdict.turns)
    )
    return Report(
        trick=write_trick(verdict.cards),
        summary=(relatives.tell_outcome if is_won else relatives.tell_verdict)(words, verdict),
        winner=verdict.winner,
        tricks=int(is_won),
        rules=tuple(dict.fromkeys(step.rule for step in steps[1:])),
        steps=steps,
        caveats=tuple(relatives.tell_caveat(words, caveat) for caveat in verdict.caveats),
    )
