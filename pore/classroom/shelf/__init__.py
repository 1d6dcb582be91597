"""A teacher's own lessons and puzzle sets, kept in their browser."""
