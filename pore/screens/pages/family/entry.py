"""/family?game=ID: the ways into one game, its rules, and what is known of it and where from."""

from pore.classroom.handouts.edition import Edition
from pore.engine.errors import PoreError
from pore.family.facts import GameFacts, SourcedFact, find_game, games
from pore.family.rulebooks import rulebook
from pore.play.games import GAMES
from pore.play.games.description import USUAL_CHOSEN
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Group, Text, group
from pore.screens.kit.effects import Effects, Save
from pore.screens.kit.guide import own_painter
from pore.screens.kit.relative_cards import suits_switch
from pore.screens.kit.relative_ranking import draw_ladder
from pore.screens.visit import Page, Visit

from . import overview
from .card_names import name_tiles
from .full_rules import full_rules
from .ladders import further_rules, ladder_width
from .map import branch_key, close_up
from .parts import (
    cited,
    compare_link,
    fact_list,
    family_link,
    page,
    section,
    source_list,
    wording_list,
)

_ICONS = {"play": "table", "watch": "eye", "learn": "learn", "rules": "rules"}


class PrintCrib(Action):
    game: str


def _has_rulebook(game: str) -> bool:
    """The entry holds the full rules and a crib of each game that the course does not teach."""
    return game in GAMES and GAMES[game].needs_introduction


def _draw(visit: Visit) -> Block:
    words = visit.words
    try:
        game = find_game(visit.param("game"))
    except PoreError:
        return overview.draw(visit, words("family.no-such-game"))
    listed, has_rulebook = _sources(game), _has_rulebook(game.id)
    names = name_tiles(visit, game, listed)
    play = fact_list(visit, game.play, listed)
    about = group("kin-portrait", _in_brief(visit, game), close_up(visit, game))
    return page(
        visit,
        "entry",
        visit.say(game.name),
        group("kin-welcome", Text(visit.say(game.summary), "kin-intro"), _ways_in(visit, game)),
        _ranking(visit, game),
        _origin(visit, game),
        full_rules(visit, game.id, listed) if has_rulebook else None,
        section(words("family.entry.play"), play) if not has_rulebook else None,
        section(words("family.entry.names"), names) if game.names else None,
        section(words("family.entry.background"), about, play if has_rulebook else None),
        _research_notes(visit, game),
        section(words("family.entry.sources"), source_list(visit, listed), anchor="sources"),
        _neighbours(visit, game),
    )


def _act(visit: Visit, action: Action) -> Effects:
    if not (isinstance(action, PrintCrib) and _has_rulebook(action.game)):
        return ()
    # It imports fpdf2, which is slow, so it waits until someone prints.
    from pore.classroom.handouts.relative_crib import relative_crib

    words, game = visit.words, games()[action.game]
    numbers = visit.settings.indices_in(words.language) == "numbers"
    edition = Edition(words, numbers=numbers, paper=visit.settings.paper)
    crib = relative_crib(edition, game, GAMES[game.id].ladders(words))
    return (Save(f"{game.id}-{words.phrase('family.crib.file')}.pdf", crib.pdf),)


def _sources(game: GameFacts) -> tuple[str, ...]:
    of_rules = rulebook(game.id).sources if _has_rulebook(game.id) else ()
    return tuple(dict.fromkeys((*of_rules, *game.sources)))


def _ways_in(visit: Visit, game: GameFacts) -> Group | None:
    if game.id not in GAMES:
        return None
    links = (
        Button(
            visit.words(f"family.start.{way.name}"),
            href=visit.link(way.page, **way.params),
            style="primary" if way.name == "play" else "plain",
            icon=_ICONS[way.name],
        )
        for way in GAMES[game.id].ways_in()
    )
    crib = Button(visit.words("family.start.crib"), PrintCrib(game.id), icon="print")
    return group("kin-ways-in", links, crib if _has_rulebook(game.id) else None)


def _in_brief(visit: Visit, game: GameFacts) -> Group:
    listed = _sources(game)
    words, gap = visit.words, Text(visit.words("family.gap"), "kin-gap")

    def stated(fact: SourcedFact | None) -> Block:
        return cited(visit.say(fact), fact.sources, listed) if fact else gap

    records = (
        cited(f"**{visit.say(record.when)}** {visit.say(record)}", record.sources, listed)
        for record in game.records
    )
    doubt = Text(words("family.inferred-branch"), "tag ruling") if game.is_branch_inferred else None
    rows: dict[str, Block] = {
        "place": Text(visit.say(game.place)),
        "first": group("kin-records", None if game.first_record else gap, records),
        "branch": branch_key(visit, game.branch, doubt),
        "players": stated(game.players),
        "pack": stated(game.pack),
        "hand": stated(game.hand),
    }
    pairs = ([Text(words(f"family.entry.{key}"), "label"), row] for key, row in rows.items())
    return group("kin-brief", *pairs)


def _ranking(visit: Visit, game: GameFacts) -> Group:
    words = visit.words
    if game.id not in GAMES:
        return group("kin-unranked", Text(words("family.entry.no-ranking")))
    found = GAMES[game.id].ladders(words)
    rows = (
        group(
            "kin-rank-row",
            cited(
                ladder.caption or words("order.strongest-first"),
                game.ranking_sources,
                _sources(game),
                "tier-name",
            ),
            draw_ladder(own_painter(visit, game.id), ladder.rungs),
        )
        for ladder in found
    )
    link = compare_link(visit, game.example, USUAL_CHOSEN)
    return group(
        "kin-section",
        group("kin-ranks", rows, across=max(map(ladder_width, found))),
        suits_switch(visit, game.id),
        None if _has_rulebook(game.id) else further_rules(words, game.id),
        group("kin-actions", Button(words("family.entry.try"), href=link)),
        label=words("ranking.title"),
    )


def _origin(visit: Visit, game: GameFacts) -> Group | None:
    if (origin := game.origin) is None:
        return None
    words, listed = visit.words, _sources(game)
    notes = group(
        "kin-notes",
        _note(words("family.origin.facts"), fact_list(visit, origin.facts, listed)),
        _note(words("family.origin.judgement"), fact_list(visit, origin.judgement, listed)),
        _note(words("family.origin.inferences"), wording_list(visit, origin.inferences), "ruling"),
    )
    source = games()[origin.game]
    onward = Button(visit.say(source.name), href=family_link(visit, game=source.id), icon="family")
    return section(
        words("family.origin.title"), notes, group("kin-actions", onward), anchor="origin"
    )


def _research_notes(visit: Visit, game: GameFacts) -> Group | None:
    words = visit.words
    notes = group(
        "kin-notes",
        _note(words("family.entry.conflicts"), fact_list(visit, game.conflicts, _sources(game))),
        _note(words("family.entry.ours"), wording_list(visit, game.ours), "ruling"),
        _note(words("family.entry.gaps"), wording_list(visit, game.gaps)),
    )
    if not notes.children:
        return None
    if game.id not in GAMES:
        return notes  # Its gaps are most of what there is to say.
    return group("fold", Text(words("family.entry.notes"), "fold-title"), notes)


def _note(title: str, items: Group, style: str = "") -> Group | None:
    return group(f"rule {style}", Text(title, "subheading"), items) if items.children else None


def _neighbours(visit: Visit, game: GameFacts) -> Group:
    everyone = list(games().values())
    buttons = (
        Button(
            visit.say((other := everyone[(everyone.index(game) + step) % len(everyone)]).name),
            href=family_link(visit, game=other.id),
            icon=icon,
            keys=(key,),
        )
        for step, icon, key in ((-1, "back", "ArrowLeft"), (1, "forward", "ArrowRight"))
    )
    return group("kin-neighbours", buttons)


PAGE = Page(_draw, _act)
