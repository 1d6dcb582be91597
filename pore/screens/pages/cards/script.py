"""/cards?view=script: what to say and show, to teach three friends in five minutes."""

from pore.content.feedback import tell_verdict
from pore.engine.trick import judge
from pore.screens.kit.blocks import Block, Button, Group, Text, group
from pore.screens.kit.cards import Painter, winner_marks
from pore.screens.visit import Page, Visit

# Each minute has a subject, and a trick to lay on the table for it.
_MINUTES = {
    "pack": "",
    "ranking": "AC 9D QH 6S",
    "sevens": "7H JC 7S KC",
    "deal": "",
    "extras": "",
}


def _minute(visit: Visit, number: int, name: str) -> Group:
    words, shown = visit.words, list[Block]()
    if _MINUTES[name]:
        trick = judge(_MINUTES[name])
        shown = [
            group("mat", Painter(words).trick(trick, winner_marks(trick), moves=False)),
            Text(tell_verdict(words, trick), "small"),
        ]
    title = Text(f"{number}. {words(f'script.{name}.title')}", "heading")
    return group("script-minute", title, Text(words(f"script.{name}.say")), shown)


def _draw(visit: Visit) -> Block:
    words = visit.words
    back = Button(words("back"), href=visit.link("cards"), style="icon", icon="back")
    return group(
        "page script awake",
        group("table-head", back, Text(words("script.heading"), "title")),
        Text(words("script.lead"), "lead"),
        group("script-minutes", (_minute(visit, n, name) for n, name in enumerate(_MINUTES, 1))),
        group(
            "tags",
            Button(words("script.begin"), href=visit.link("cards"), style="primary"),
            Button(words("script.cribs"), href=visit.link("teach", view="print"), icon="print"),
        ),
    )


PAGE = Page(_draw)
