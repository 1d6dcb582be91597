"""Links large enough to say what they lead to."""

from .blocks import Block, Group, Text, group


def tile_text(title: str, about: str, *more: Block | None) -> Group:
    return group("tile-text", Text(title, "tile-title"), Text(about, "small"), *more)


def tile(picture: Block | None, title: str, about: str, href: str, *more: Block | None) -> Group:
    return group("tile", picture, tile_text(title, about, *more), href=href)


def emblem(icon: str, *, is_urgent: bool = False) -> Text:
    return Text("", "emblem urgent" if is_urgent else "emblem", icon=icon)
