"""A teacher's own lessons and puzzle sets, kept in their browser."""

SHELF = "shelf/"  # An item's key follows.
EDITS = "shelf-edit/"  # An item's key follows, and then a part's id.
