"""The kinds of room. Importing one makes its events known to the log."""

from . import classes, tables

__all__ = ["classes", "tables"]
