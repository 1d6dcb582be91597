"""`pore judge`: who wins a trick, and why."""

import json
import sys

import click

from pore.engine.errors import PoreError
from pore.engine.trick import Trick, judge
from pore.language.verdicts import tell_outcome, tell_step
from pore.language.words import LANGUAGES, Language, Words, words_in


@click.command("judge")
@click.argument("trick", nargs=-1, required=True)
@click.option("--chain/--no-chain", default=False, help="Play the king chain (four hands only).")
@click.option(
    "--worthless-sets-score/--no-worthless-sets-score",
    default=True,
    help="Whether an unbeaten set of worthless cards scores.",
)
@click.option(
    "--last-seat-barks/--no-last-seat-barks",
    default=True,
    help="Whether the last seat may be the first to bark.",
)
@click.option("--lang", type=click.Choice(LANGUAGES), default="en", help="Language of the reasons.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def judge_command(trick: tuple[str, ...], lang: Language, as_json: bool, **house: bool) -> None:
    """Say who wins TRICK and why, as in: pore judge "7H JC KC 7C"

    With - for TRICK, judge one trick on each line of standard input.
    """
    words = words_in(lang)
    describe = _as_json if as_json else _as_text
    if trick != ("-",):
        try:
            click.echo(describe(words, judge(" ".join(trick), **house)))
        except PoreError as error:
            raise click.ClickException(str(error)) from error
        return
    failures = []
    for number, line in enumerate(sys.stdin.buffer, start=1):
        try:
            click.echo(describe(words, judge(_decode(line), **house)))
        except PoreError as error:
            failures.append(f"line {number}: {error}")
            click.echo(json.dumps({"error": str(error)}) if as_json else f"Error: {error}")
    if failures:
        more = f" ({len(failures) - 1} more lines failed.)" if failures[1:] else ""
        raise click.ClickException(failures[0] + more)


def _decode(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def _as_text(words: Words, trick: Trick) -> str:
    width = max(len(str(play)) for play in trick.plays)
    steps = (
        f"  {step.play!s:{width}}  {tell_step(words, trick, index)} [{step.rule}]"
        for index, step in enumerate(trick.steps)
    )
    return "\n".join([tell_outcome(words, trick), *steps])


def _as_json(words: Words, trick: Trick) -> str:
    steps = [
        {
            "play": str(step.play),
            "takes_over": step.takes_over,
            "rule": step.rule,
            "reason": tell_step(words, trick, index),
        }
        for index, step in enumerate(trick.steps)
    ]
    return json.dumps(
        {
            "trick": str(trick),
            "winner": trick.winner,
            "tricks": trick.tricks,
            "counters": trick.counters,
            "rules": trick.cited_rules,
            "summary": tell_outcome(words, trick),
            "steps": steps,
        }
    )
