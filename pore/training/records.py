"""The released home of the names in pore.play.records."""

from pore.play.records import *  # noqa: F403
from pore.play.records import __all__ as __all__
