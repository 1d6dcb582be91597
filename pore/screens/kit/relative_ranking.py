"""A relative's ranking as a picture, with the suits that this deal has chosen."""

from pore.engine.cards import Suit
from pore.family.rankings import Rung, rankings
from pore.language import relatives

from .blocks import Block, Group, Text, group
from .cards import Painter
from .relative_cards import RelativePainter
from .relative_news import suits_named


def relative_ranking(painter: RelativePainter, title: str) -> Group:
    words, chosen, ranking = painter.words, painter.chosen, rankings()[painter.game]
    ladders: list[Block] = []
    if len(chosen) == 1:
        other = next(suit for suit in Suit if suit not in chosen)
        for key, led in (("chosen-led", chosen[0]), ("other-led", other)):
            caption = words(f"family.rankings.{key}", chosen=chosen[0].symbol, led=led.symbol)
            ladder = draw_ladder(painter, ranking.rungs(chosen, led))
            ladders += [Text(caption, "label"), group("mat", ladder)]
    else:
        if chosen:
            suits = suits_named(words, chosen)
            ladders.append(Text(words("relative.chosen.many", suits=suits), "label"))
        ladders.append(group("mat", draw_ladder(painter, ranking.rungs(chosen))))
    rules = relatives.tell_specialities(words, ranking, chosen=chosen)
    heading = Text(title, "subheading")
    return group("fields table-ranking", heading, ladders, group("kin-list", map(Text, rules)))


def draw_ladder(painter: Painter, rungs: tuple[Rung, ...]) -> Group:
    equal = Text(painter.words.phrase("family.rankings.equal"), "kin-equal")
    fans = (
        group(
            "cards fanned",
            map(painter.face, rung.cards),
            equal if rung.are_equal and len(rung.cards) > 1 else None,
        )
        for rung in rungs
    )
    return group("kin-ladder", fans, label=painter.words("order.strongest-first"))
