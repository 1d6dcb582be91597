"""A teacher's own lessons and puzzles."""
