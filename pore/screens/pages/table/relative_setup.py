"""The setup's list of games, and its fields when a relative is chosen."""

from collections.abc import Callable

from pore.family.facts import games
from pore.family.judge import PORE
from pore.family.variants import VARIANTS
from pore.play.match import RELATIVES_LEVELS, Setup, level_for
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Button, Group, Text, group
from pore.screens.visit import Dialog, Visit

from .parts import segments
from .state import chosen_setup


class ChooseGame(Action):
    game: str
    players: int | None = None


def games_dialog(visit: Visit) -> Dialog:
    words, current = visit.words, chosen_setup(visit).game
    buttons = (
        Button(
            games()[game].name.in_language(words.language),
            ChooseGame(game),
            icon="right" if game == current else "",
            pressed=game == current,
        )
        for game in (PORE, *VARIANTS)
    )
    body = group("fields", Text(words("relative.setup.about")), group("table-menu", buttons))
    return Dialog(words("relative.setup.games"), body)


def fields(visit: Visit, setup: Setup, choose: Callable[[str, str], Action]) -> list[Group]:
    words, facts, rules = visit.words, games()[setup.game], setup.rules_of_game()
    about = group(
        "tile-text",
        Text(facts.name.in_language(words.language), "tile-title"),
        Text(facts.summary.in_language(words.language), "small"),
    )
    page = visit.link("family", game=facts.id)

    def field(name: str, names: dict[str, str], now: str, act: Callable[[str], Action]) -> Group:
        label = words(f"setup.{name}.label")
        return group("field", Text(label, "label"), segments(label, names, now, act))

    tables = {str(n): words.count(n, "player") for n in sorted(VARIANTS[facts.id].tables)}
    lengths = {length: words(f"setup.length.{length}.name") for length in ("deal", "full")}
    length = "deal" if rules.single_deal else "full"
    bots = {level: words(f"setup.bot.{level}.name") for level in RELATIVES_LEVELS}
    return [
        group("tile", about, Text(words("nav.rules"), "link"), href=page),
        field("table", tables, str(rules.seats), lambda n: ChooseGame(facts.id, int(n))),
        field("length", lengths, length, lambda value: choose("length", value)),
        field("bot", bots, level_for(rules, setup.bot), lambda value: choose("bot", value)),
    ]
