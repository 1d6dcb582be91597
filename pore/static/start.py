"""Starting Python in the web worker, as quickly as it can be done."""

import gc
import sys
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .host import Host

_LATER_MODULES = Path(__file__).with_name("later-modules.txt")  # The build writes it.


class NotYetHere(BaseException):
    """A module is still being downloaded. No page may take that for a fault of its own."""


class _LaterModules:
    """Python asks this finder last, about a module that it has not found."""

    def __init__(self, names: Collection[str]) -> None:
        self._names = names

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in self._names:
            raise NotYetHere(name)


def start(language: str) -> "Host":
    gc.disable()  # Code and content make no garbage. The host's warm-up enables it again.
    sys.meta_path.append(_LaterModules(set(_LATER_MODULES.read_text().split())))
    from pydantic import BaseModel

    # A model's validator is then built when it is first used. That is safe with only one thread.
    BaseModel.model_config["defer_build"] = True
    from .host import Host

    return Host(language)
