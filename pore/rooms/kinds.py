"""The kinds of room. Importing one makes its events known to the log."""

from . import tables

__all__ = ["tables"]
