"""/family?view=rankings: the rankings side by side, and what the cards are called."""

from collections import defaultdict

from pore.engine.ranking import TRUMPS
from pore.family.facts import GameFacts, games
from pore.play.games import GAMES
from pore.play.games.description import Ladder
from pore.screens.kit.blocks import Block, Group, Text, group
from pore.screens.kit.relative_cards import RelativePainter
from pore.screens.kit.relative_ranking import draw_ladder
from pore.screens.visit import Visit

from .ladders import further_rules, ladder_width
from .parts import family_link, page, section


def draw(visit: Visit) -> Block:
    words = visit.words
    sharing: dict[Ladder, list[GameFacts]] = defaultdict(list)
    for game in GAMES:
        for ladder in GAMES[game].ladders(words):
            sharing[ladder].append(games()[game])
    rows = (
        group(
            "kin-rank-row",
            group(
                "kin-rank-name",
                Text(", ".join(visit.say(game.name) for game in sharers), "tier-name"),
                Text(ladder.caption, "small") if ladder.caption else None,
            ),
            draw_ladder(RelativePainter(words), ladder.rungs),
        )
        for ladder, sharers in sharing.items()
    )
    unranked = [visit.say(game.name) for game in games().values() if game.id not in GAMES]
    return page(
        visit,
        "rankings",
        words("family.rankings.title"),
        group("kin-ranks", rows, across=max(map(ladder_width, sharing)), down=len(sharing)),
        Text(words("family.rankings.lead", games=words.listing(unranked))),
        section(
            words("family.rankings.beyond"),
            group("kin-notes", (_further(visit, games()[game]) for game in GAMES)),
        ),
        section(
            words("family.rankings.names"),
            group("kin-names", (_names(visit, game) for game in _namers())),
            anchor="names",
        ),
    )


def _further(visit: Visit, game: GameFacts) -> Group:
    words = visit.words
    return group(
        "rule",
        Text(visit.say(game.name), "subheading"),
        further_rules(words, game.id),
        group(
            "kin-more",
            Text(words("family.entry.more"), "link", "forward"),
            href=family_link(visit, game=game.id),
        ),
    )


def _namers() -> list[GameFacts]:
    """Gives the games that have a name for Pore's top card."""
    found = (games()[game] for game in GAMES)
    return [game for game in found if any(name.of == str(TRUMPS[0]) for name in game.names)]


def _names(visit: Visit, game: GameFacts) -> Group:
    words, names = visit.words, {name.of: visit.say(name) for name in game.names}
    labels = {str(card): card.symbol for card in TRUMPS}
    labels |= {"7": words("family.plural.7"), "barking": words("family.entry.barking")}
    cells = (
        group(
            "kin-cell",
            Text(label, "small"),
            Text(names[of]) if of in names else Text(words.phrase("family.gap"), "kin-gap"),
        )
        for of, label in labels.items()
    )
    return group("kin-name-row", Text(visit.say(game.name), "tile-title"), cells)
