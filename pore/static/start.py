"""Starting Python in the web worker, as quickly as it can be done."""

import gc
from typing import TYPE_CHECKING

from .later_modules import expect_later_modules

if TYPE_CHECKING:
    from .host import Host


def start(language: str) -> "Host":
    gc.disable()  # Code and content make no garbage. The host's warm-up enables it again.
    expect_later_modules()
    from pydantic import BaseModel

    # A model's validator is then built when it is first used. That is safe with only one thread.
    BaseModel.model_config["defer_build"] = True
    from .host import Host

    return Host(language)
