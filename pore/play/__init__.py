"""A game in progress, its record and its review."""
