"""A lesson, puzzles or a game on the projector."""
