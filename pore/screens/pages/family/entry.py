"""/family?game=ID: what is known about one game, what is not, and where from."""

from pore.engine.cards import Card, Rank
from pore.engine.errors import PoreError
from pore.engine.notation import parse_card
from pore.engine.ranking import SUIT_ORDER
from pore.family.facts import Fact, Game, Name, find_game, games
from pore.family.files import Wording
from pore.family.judge import PORE
from pore.language.relatives import plain
from pore.language.words import capitalised
from pore.screens.kit.blocks import Block, Button, Group, Text, group
from pore.screens.visit import Visit

from . import overview
from .ladders import draw_ladder, further_rules, judged_games, ladders
from .map import branch_mark, close_up
from .parts import (
    USUAL_CHOSEN,
    cited,
    compare_link,
    fact_list,
    family_link,
    page,
    painter_for,
    say,
    section,
    source_list,
)


def draw(visit: Visit) -> Block:
    words = visit.words
    try:
        game = find_game(visit.param("game"))
    except PoreError:
        return overview.draw(visit, words("family.no-such-game"))
    listed = game.sources
    conflicts = fact_list(visit, game.conflicts, listed)
    return page(
        visit,
        "entry",
        say(visit, game.name),
        group(
            "kin-portrait",
            Text(say(visit, game.summary), "kin-intro"),
            close_up(visit, game),
            _in_brief(visit, game),
        ),
        _ranking(visit, game),
        group(
            "kin-columns",
            section(words("family.entry.play"), fact_list(visit, game.play, listed)),
            section(words("family.entry.names"), _names(visit, game)) if game.names else None,
        ),
        group(
            "kin-notes",
            _aside(visit, "conflicts", conflicts),
            _aside(visit, "ours", _unsourced(visit, game.ours)),
            _aside(visit, "gaps", _unsourced(visit, game.gaps)),
        ),
        section(words("family.entry.sources"), source_list(visit, listed), anchor="sources"),
        _neighbours(visit, game),
    )


def _in_brief(visit: Visit, game: Game) -> Group:
    words, gap = visit.words, Text(visit.words("family.gap"), "kin-gap")

    def stated(fact: Fact | None) -> Block:
        return cited(say(visit, fact), fact.sources, game.sources) if fact else gap

    records = (
        cited(f"**{say(visit, record.when)}** {say(visit, record)}", record.sources, game.sources)
        for record in game.records
    )
    branch = group(
        "kin-key",
        branch_mark(game.branch),
        Text(words(f"family.branch.{game.branch}.name")),
        Text(words("family.inferred-branch"), "tag ruling") if game.is_branch_inferred else None,
    )
    rows: dict[str, Block] = {
        "place": Text(say(visit, game.place)),
        "first": group("kin-records", None if game.first_record else gap, records),
        "branch": branch,
        "players": stated(game.players),
        "pack": stated(game.pack),
        "hand": stated(game.hand),
    }
    pairs = ([Text(words(f"family.entry.{key}"), "label"), row] for key, row in rows.items())
    return group("kin-brief", *pairs)


def _ranking(visit: Visit, game: Game) -> Group:
    words = visit.words
    if game.id not in judged_games():
        return group("kin-unranked", Text(words("family.entry.no-ranking")))
    found = ladders(words, game.id)
    rows = (
        group(
            "kin-rank-row",
            cited(
                ladder.caption or words("order.strongest-first"),
                game.ranking_sources,
                game.sources,
                "tier-name",
            ),
            draw_ladder(painter_for(words, game.id), ladder),
        )
        for ladder in found
    )
    link = compare_link(visit, game.example, USUAL_CHOSEN)
    return group(
        "kin-section",
        group("kin-ranks", rows, across=max(ladder.width for ladder in found)),
        further_rules(words, game.id),
        group(
            "kin-actions",
            Button(words("family.entry.try"), href=link, style="primary"),
            Button(words("rules.title"), href=visit.link("rules")) if game.id == PORE else None,
        ),
        label=words("ranking.title"),
    )


def _names(visit: Visit, game: Game) -> Group:
    painter, tiles = painter_for(visit.words, game.id), []
    for name in game.names:
        cards, what = _named(visit, name)
        tiles.append(
            group(
                "kin-named",
                painter.row(cards, "fanned") if cards else None,
                group(
                    "kin-named-text",
                    cited(f"**{say(visit, name)}**", name.sources, game.sources),
                    Text(what, "small"),
                ),
            )
        )
    return group("kin-nameds", tiles)


def _named(visit: Visit, name: Name) -> tuple[tuple[Card, ...], str]:
    """The cards to show for a name, and what it names."""
    words, (role, _, what) = plain(visit.words), name.of.rpartition(" ")
    if what == "barking":
        return (), words("family.entry.barking")
    if role:
        return (Card(Rank(what), USUAL_CHOSEN),), words("family.entry.chosen", rank=Rank(what))
    if what in tuple(Rank):
        return (Card(Rank(what), SUIT_ORDER[0]),), words(f"family.plural.{what}")
    return (card := parse_card(what),), capitalised(words.spoken(card))


def _unsourced(visit: Visit, wordings: tuple[Wording, ...]) -> Group:
    return group("kin-list", (Text(say(visit, wording)) for wording in wordings))


def _aside(visit: Visit, kind: str, items: Group) -> Group | None:
    title = Text(visit.words(f"family.entry.{kind}"), "subheading")
    style = "rule ruling" if kind == "ours" else "rule"
    return group(f"{style} kin-{kind}", title, items) if items.children else None


def _neighbours(visit: Visit, game: Game) -> Group:
    everyone = list(games().values())
    buttons = (
        Button(
            say(visit, (other := everyone[(everyone.index(game) + step) % len(everyone)]).name),
            href=family_link(visit, game=other.id),
            icon=icon,
            keys=(key,),
        )
        for step, icon, key in ((-1, "back", "ArrowLeft"), (1, "forward", "ArrowRight"))
    )
    return group("kin-neighbours", buttons)
