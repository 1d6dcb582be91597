"""`pore judge`: who wins a trick, and why."""

import json
import sys
from collections.abc import Callable

import click

from pore.engine.errors import PoreError
from pore.engine.rules import USUAL
from pore.engine.trick import judge
from pore.language.words import LANGUAGES, Language, Words, words_in

from .judge_report import Report, pore_report


@click.command("judge")
@click.argument("trick", nargs=-1, required=True)
@click.option(
    "--chain/--no-chain", default=USUAL.chain, help="Play the king chain (four hands only)."
)
@click.option(
    "--worthless-sets-score/--no-worthless-sets-score",
    default=USUAL.worthless_sets_score,
    help="Whether an unbeaten set of worthless cards scores.",
)
@click.option(
    "--last-seat-barks/--no-last-seat-barks",
    default=USUAL.last_seat_barks,
    help="Whether the last player may be the first to bark.",
)
@click.option("--game", metavar="ID", help="Judge in a relative of Pore, such as voormsi.")
@click.option("--chosen", metavar="SUITS", help="The chosen suit, such as H, or two, such as HS.")
@click.option("--lang", type=click.Choice(LANGUAGES), default="en", help="Language of the reasons.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def judge_command(
    trick: tuple[str, ...],
    game: str | None,
    chosen: str | None,
    lang: Language,
    as_json: bool,
    **house: bool,
) -> None:
    """Say who wins TRICK and why, as in: pore judge "7H JC KC 7C"

    With - for TRICK, judge one trick on each line of standard input.
    """
    try:
        report_on = _reporter(words_in(lang), game, chosen, house)
        if trick != ("-",):
            click.echo(report_on(" ".join(trick)).written(as_json))
            return
    except PoreError as error:
        raise click.ClickException(str(error)) from error
    from pore.content.document import text_of  # One trick is judged sooner without it.

    failures = []
    for number, line in enumerate(sys.stdin.buffer, start=1):
        try:
            click.echo(report_on(text_of(line)).written(as_json))
        except PoreError as error:
            failures.append(f"line {number}: {error}")
            click.echo(json.dumps({"error": str(error)}) if as_json else f"Error: {error}")
    if failures:
        more = f" ({len(failures) - 1} more lines failed.)" if failures[1:] else ""
        raise click.ClickException(failures[0] + more)


def _reporter(
    words: Words, game: str | None, chosen: str | None, house: dict[str, bool]
) -> Callable[[str], Report]:
    if game is not None:
        from .judge_game import game_reporter  # Pore alone is judged sooner without it.

        return game_reporter(words, game, chosen, house)
    if chosen is not None:
        raise PoreError("chosen-in-pore")
    return lambda text: pore_report(words, judge(text, **house))
