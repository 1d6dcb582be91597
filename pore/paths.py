"""Where app.py and the shipped content are: in a checkout, or inside an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
TOP = _PACKAGE / "_top" if (_PACKAGE / "_top").is_dir() else _PACKAGE.parent

APP = TOP / "app.py"
SHIPPED_CONTENT = (TOP / "lessons", TOP / "puzzles")
STRATEGY_LESSONS = TOP / "lessons" / "25-strategy"
FAMILY_LESSONS = TOP / "lessons" / "family"
MINED_PUZZLES = TOP / "puzzles" / "strategy"
