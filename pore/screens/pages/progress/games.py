"""Past games: how they went against each bot, and a way back into each."""

from collections.abc import Sequence

from pore.bots import LEVELS
from pore.play.records import GAME_PARAM
from pore.screens.kit.blocks import Button, Group, Text, group
from pore.screens.kit.commentary import signed
from pore.screens.kit.dogs import litter_face, litter_name
from pore.screens.kit.due import short_date
from pore.screens.kit.names import table_name
from pore.screens.kit.tiles import tile
from pore.screens.visit import Visit
from pore.training.progress.past_games import MOST_GAMES, PastGame, accuracy, past_games, wins

_UNFOLDED = 3


def section(visit: Visit) -> Group:
    words, past = visit.words, past_games(visit.store)
    title = Text(words("past.title"), "heading")
    if not past.games:
        play = Button(words("past.play"), href=visit.link("table"), icon="table")
        return group("chapter", title, group("rule", Text(words("past.none"), "small"), play))
    bots = (_against(visit, bot, games) for bot in LEVELS if (games := past.against(bot)))
    rows = [_game(visit, game) for game in reversed(past.games)]
    earlier = group("fold", Text(words("past.earlier"), "fold-title"), rows[_UNFOLDED:])
    return group(
        "chapter",
        title,
        Text(words("past.about", count=MOST_GAMES), "small"),
        group("rule-list", bots),
        group("past-games", rows[:_UNFOLDED], earlier if rows[_UNFOLDED:] else None),
        anchor="games",
    )


def _against(visit: Visit, bot: str, games: Sequence[PastGame]) -> Group:
    words = visit.words
    figures = [words("past.wins", wins=wins(games), count=len(games)), *_accuracy(visit, games)]
    text = group("", Text(litter_name(words, bot), "tile-title"), Text(" · ".join(figures)))
    return group("rule", group("opponent", litter_face(bot), text))


def _game(visit: Visit, game: PastGame) -> Group:
    words = visit.words
    about = (
        short_date(visit, game.day),
        litter_name(words, game.bot),
        words("setup.length.deal.name" if game.single_deal else "past.game"),
        signed(words.count(game.points, "point")),
        *_accuracy(visit, [game]),
    )
    href = visit.link("table", **{GAME_PARAM: game.replay}) if game.replay else ""
    title = f"{words(f'past.{game.outcome}')} · {table_name(words, game.table)}"
    replay = Text(words("record.replay"), "link") if href else None
    return tile(litter_face(game.bot), title, " · ".join(about), href, replay)


def _accuracy(visit: Visit, games: Sequence[PastGame]) -> list[str]:
    share = accuracy(games)
    return [] if share is None else [visit.words("past.accuracy", share=share)]
