"""A teacher's own lessons and puzzles, kept in their browser."""

from pore.content.library import Library

from .store import Store


def with_own_files(library: Library, store: Store) -> Library:
    return library
