"""The ranking as a picture."""

from itertools import groupby

from pore.engine.ranking import CLASSES, CardClass
from pore.language.words import Words

from .blocks import Group, Text, group
from .cards import Painter


def ranking(words: Words) -> Group:
    painter, tiers = Painter(words), []
    for card_class, cards in CLASSES.items():
        if card_class is CardClass.TRICK_CARD:
            ranks = groupby(cards, key=lambda card: card.rank)
            picture = group("cards ranked", (painter.row(same, "fanned") for _, same in ranks))
        else:
            is_ranked = card_class is CardClass.TRUMP
            picture = painter.row(cards, "" if is_ranked else "fanned", ranked=is_ranked)
        name, hint = (words(f"class.{card_class}.{part}") for part in ("name", "hint"))
        caption = group("tier-text", Text(name, "tier-name"), Text(hint, "small"))
        is_ruled = card_class is CardClass.WORTHLESS
        ruling = Text(words("class.worthless.ruling"), "small tier-ruling") if is_ruled else None
        tiers.append(group(f"tier {card_class}", caption, picture, ruling))
    return group("ranking", group("tiers", tiers), label=words("ranking.title"))
