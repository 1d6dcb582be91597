"""The one YAML loader. Every scalar stays text, so `title: No` and `id: 010` mean what they say."""

from pathlib import Path
from typing import Any

import yaml

Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_yaml(path: Path) -> Any:
    """A data file of our own. pore.content.document adds lines and limits, for people's files."""
    return yaml.load(path.read_bytes(), Loader)
