"""Importing a person's file in a test."""

from datetime import date

from pore.belongings.carrying import import_file


def bring(store, raw):
    """Returns the number of records that the store then holds."""
    import_file(store, raw, date(2027, 1, 1))
    return len(store.entries)
