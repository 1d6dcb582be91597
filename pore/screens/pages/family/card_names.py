"""What a game's players call its cards."""

from collections.abc import Sequence

from pore.engine.cards import Card
from pore.engine.ranking import SUIT_ORDER
from pore.family.facts import GameFacts, Name
from pore.language.relatives import plain
from pore.language.words import capitalised
from pore.play.games.description import USUAL_CHOSEN
from pore.screens.kit.blocks import Group, Text, group
from pore.screens.kit.guide import own_painter
from pore.screens.visit import Visit

from .parts import cited


def name_tiles(visit: Visit, game: GameFacts, listed: Sequence[str]) -> Group:
    painter = own_painter(visit, game.id)
    tiles = (
        group(
            "kin-named",
            painter.row([card], "fanned") if (card := _shown(game, name)) else None,
            group(
                "kin-named-text",
                cited(f"**{visit.say(name)}**", name.sources, listed),
                _gloss(visit, name),
                Text(_what(visit, name), "small"),
            ),
        )
        for name in game.names
    )
    return group("kin-nameds", tiles)


def _shown(game: GameFacts, name: Name) -> Card | None:
    """Gives the card to show for a name. For a rank, it is one without a name of its own."""
    if name.rank is None:
        return name.card
    suits = USUAL_CHOSEN if name.kind == "chosen" else SUIT_ORDER
    taken = {other.card for other in game.names}
    return next(card for suit in suits if (card := Card(name.rank, suit)) not in taken)


def _gloss(visit: Visit, name: Name) -> Text | None:
    if name.gloss is None:
        return None
    gloss = visit.say(name.gloss)
    if name.is_gloss_ours:
        gloss = visit.words.phrase("family.entry.our-gloss", gloss=gloss)
    return Text(gloss, "kin-gloss")


def _what(visit: Visit, name: Name) -> str:
    words = plain(visit.words)
    if name.card:
        return capitalised(words.spoken(name.card))
    if name.kind == "rank":
        return words(f"family.plural.{name.rank}")
    return words(f"family.entry.{name.kind}", rank=name.rank)
