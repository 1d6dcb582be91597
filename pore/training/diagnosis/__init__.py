"""Tracing wrong answers about the ranking to the false beliefs that would give them."""
