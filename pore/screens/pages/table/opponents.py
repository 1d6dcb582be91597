"""Introducing the bots, and suggesting the next one."""

from pore.play.dogs import with_dogs
from pore.play.match import Setup
from pore.play.moments import USUAL
from pore.play.records import GameRecord
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Group, Text, group
from pore.screens.kit.dogs import dog_face, litter_face, litter_name
from pore.screens.kit.tiles import tile_text
from pore.screens.visit import Visit
from pore.training.progress.past_games import READY_GAMES, past_games, wins


def introduced(visit: Visit, setup: Setup) -> Group:
    """Shows the dogs that will sit at this table."""
    rules = setup.rules_of_game()
    level = setup.description.level(setup.bot)
    seated = with_dogs(USUAL, GameRecord(rules, 0).game, level)
    names = dict.fromkeys(filter(None, seated.names))
    faces = (dog_face(face) for face in dict.fromkeys(seated.faces) if face is not None)
    about = visit.words(f"setup.bot.{level}.{'about' if len(names) == 1 else 'about-many'}")
    return group("opponent", faces, Text(f"**{visit.words.listing(names)}.** {about}", "small"))


def suggestion(visit: Visit, bot: str, stronger: str, accept: Action) -> Group:
    words, latest = visit.words, past_games(visit.store).against(bot)[-READY_GAMES:]
    title = words("past.ready", name=litter_name(words, stronger))
    text = tile_text(title, words("past.why-ready", wins=wins(latest), count=len(latest)))
    return group(
        "tile suggestion", litter_face(stronger), text, Text("", icon="forward"), action=accept
    )
