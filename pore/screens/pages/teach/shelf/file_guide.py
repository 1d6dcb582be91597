"""How to write a lesson or a puzzle set as a text file."""

from pore.content.authoring import STARTERS
from pore.screens.kit.blocks import Button, Group, Text, group
from pore.screens.kit.server_address import content_command
from pore.screens.visit import Visit

from .shelf_actions import Starter

_GUIDE = ("start", "cards", "answers", "layout", "kinds", "everyone")
_EXAMPLE = """\
title: {title}
puzzles:
  - id: my-first
    trick: 7H JC KH 8S
    answer: 7H"""


def file_guide(visit: Visit) -> Group:
    words = visit.words
    title = words("own.guide.example-title")
    starters = (
        Button(words(f"own.starter.{name}"), Starter(name), style="quiet", icon="download")
        for name in STARTERS
    )
    guide = group(
        "own-guide",
        Text(_EXAMPLE.format(title=title), "own-code"),
        group("own-links", starters),
        (Text(words(f"own.guide.{part}")) for part in _GUIDE),
        Text(content_command(visit), "own-code"),
    )
    return group("fold", Text(words("own.guide.title"), "fold-title"), guide)
