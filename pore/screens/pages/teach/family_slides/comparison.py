"""One trick is asked about, and then the games move under the card that wins in them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pore.engine.plays import Play
from pore.family.examples import examples
from pore.play.games import GAMES
from pore.play.games.description import ToldVerdict
from pore.screens.kit.blocks import Group, Text, group
from pore.screens.kit.relative_cards import RelativePainter
from pore.screens.lab.state import IN_EVERY_GAME, Lab, LabHost
from pore.screens.visit import Visit

_HOST = LabHost("teach", "family", IN_EVERY_GAME)


def frames(visit: Visit) -> list[Callable[[], Group]]:
    lab = Lab.at(visit, _HOST)
    if not lab.trick.can_be_compared:
        lab = lab.showing(examples()[0].trick)
    trick, by_winner = lab.trick, defaultdict(list)
    for game in GAMES.values():
        told = game.verdict(visit.words, trick.plays, lab.suits, trick.house)
        by_winner[told.winner].append(told)
    # Games in which no card wins come last.
    answers = sorted(by_winner.values(), key=lambda alike: alike[0].winner is None)
    return [partial(_frame, lab, answers[:count]) for count in range(len(answers) + 1)]


def _frame(lab: Lab, answers: Sequence[Sequence[ToldVerdict]]) -> Group:
    words, painter = lab.visit.words, RelativePainter(lab.visit.words)
    placed = {told.game: told.winner for alike in answers for told in alike if told.winner}
    columns = (
        group(
            "wall-column",
            painter.row(play.cards, "fanned"),
            _names(lab, (game for game in placed if placed[game] == Play(play.cards))),
        )
        for play in lab.trick.plays
    )
    first, second = (suit.symbol for suit in lab.suits)
    asked = words("family.slides.suits", first=first, second=second)
    return group(
        "banner wall-comparison",
        Text(words("family.slides.ask"), "wall-title"),
        group("wall-columns", columns),
        _names(lab, (game for game in GAMES if game not in placed)),
        group("feedback", Text(_why(lab, answers[-1][0]) if answers else asked, "wall-caption")),
        Text(lab.trouble, "wall-caption") if lab.trouble else None,
    )


def _names(lab: Lab, games: Iterable[str]) -> Group:
    names = (Text(GAMES[game].name(lab.visit.words), "wall-game") for game in games)
    return group("wall-games", names)


def _why(lab: Lab, told: ToldVerdict) -> str:
    """Tells how the winning card took over, or else why the lead stood."""
    plays = [Play(play.cards) for play in lab.trick.plays]
    index = plays.index(told.winner) if told.winner else 0
    reason = told.turns[index] if index else told.reason
    tags = "".join(f" ({tag})" for tag in dict(told.caveats))
    return f"**{GAMES[told.game].name(lab.visit.words)}:** {reason}{tags}"
