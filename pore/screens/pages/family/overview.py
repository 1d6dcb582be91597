"""/family: the map, the games to play, the branches with their games, and the timeline."""

from pore.family.facts import Branch, GameFacts, distant_relatives, games
from pore.family.variants import VARIANTS
from pore.screens.kit.blocks import Block, Button, Group, Text, group, note
from pore.screens.kit.guide import plain_painter
from pore.screens.kit.tiles import tile
from pore.screens.visit import Visit

from .map import branch_key, family_map
from .parts import fact_list, family_link, page, section, source_list
from .timeline import timeline


def draw(visit: Visit, trouble: str = "") -> Block:
    words = visit.words
    if visit.param("view") and not trouble:
        trouble = words("family.no-such-view")
    listed = [source for fact in distant_relatives() for source in fact.sources]
    return page(
        visit,
        "overview",
        words("family.title"),
        note("tip", "", trouble) if trouble else None,
        _opening(visit),
        _playable(visit),
        section(
            words("family.branches.title"),
            Text(words("family.branches.lead"), "lead"),
            group("kin-branches", (_branch(visit, branch) for branch in Branch)),
            anchor="branches",
        ),
        section(
            words("family.timeline.title"),
            Text(words("family.timeline.lead"), "lead"),
            timeline(visit),
            anchor="timeline",
        ),
        group(
            "kin-columns",
            section(
                words("family.others"),
                fact_list(visit, distant_relatives(), listed),
                source_list(visit, listed),
            ),
            section(words("family.method.title"), Text(words("family.method.text"))),
        ),
    )


def _opening(visit: Visit) -> Group:
    words = visit.words
    legend = (branch_key(visit, branch) for branch in Branch)
    onward = (
        Button(words("family.playable.go", count=len(VARIANTS)), href="#play", style="primary"),
        Button(words("family.lesson"), href=visit.link("learn", lesson="family")),
        Button(words("family.branches.short"), href="#branches"),
        Button(words("family.timeline.short"), href="#timeline"),
    )
    return group(
        "kin-opening",
        Text(words("family.lead", count=len(games())), "kin-intro"),
        group("kin-actions", onward),
        family_map(visit),
        group("kin-legend", legend, label=words("family.branches.short")),
        Text(words("family.map.credit"), "small"),
        anchor="map",
    )


def _playable(visit: Visit) -> Group:
    words = visit.words
    return section(
        words("family.playable.title", count=len(VARIANTS)),
        Text(words("family.playable.lead"), "lead"),
        group("kin-playables", (_offer(visit, games()[game]) for game in VARIANTS)),
        anchor="play",
    )


def _offer(visit: Visit, game: GameFacts) -> Group:
    words, table = visit.words, visit.link("table", relative=game.id)
    return group(
        "rule kin-playable",
        Text(visit.say(game.name), "subheading"),
        Text(visit.say(game.summary), "small"),
        group(
            "kin-actions",
            Button(words("family.start.play"), href=table, style="primary"),
            Button(words("family.start.rules"), href=family_link(visit, game=game.id)),
            label=visit.say(game.name),
        ),
    )


def _branch(visit: Visit, branch: Branch) -> Group:
    words, members = visit.words, [game for game in games().values() if game.branch is branch]
    return group(
        f"kin-branch kin-{branch}",
        branch_key(visit, branch, style="subheading"),
        Text(words(f"family.branch.{branch}.text"), "small"),
        group("kin-members", (_member(visit, game) for game in members)),
    )


def _member(visit: Visit, game: GameFacts) -> Group:
    words = visit.words
    doubt = Text(words("family.inferred-member"), "tag ruling") if game.is_branch_inferred else None
    cover = group("cover", plain_painter(visit.words, game.id).row(game.cover, "spread"))
    href = family_link(visit, game=game.id)
    return tile(cover, visit.say(game.name), visit.say(game.place), href, doubt)
