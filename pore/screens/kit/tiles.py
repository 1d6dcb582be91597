"""Links large enough to say what they lead to."""

from pore.language.words import Words

from .actions import OpenDialog
from .blocks import Block, Group, Text, group


def tile_text(title: str, about: str, *more: Block | None) -> Group:
    return group("tile-text", Text(title, "tile-title"), Text(about, "small"), *more)


def tile(picture: Block | None, title: str, about: str, href: str, *more: Block | None) -> Group:
    return group("tile", picture, tile_text(title, about, *more), href=href)


def chooser(words: Words, chosen: Group, dialog: str, style: str = "tile") -> Group:
    """Shows what is chosen now. A tap opens the dialog that changes it."""
    return group(style, chosen, Text(words("setup.change"), "link"), action=OpenDialog(dialog))


def hero_text(title: str, lead: str) -> Group:
    return group("hero-text", Text(title, "title"), Text(lead, "lead"))


def emblem(icon: str, *, is_urgent: bool = False) -> Text:
    return Text("", "emblem urgent" if is_urgent else "emblem", icon=icon)
