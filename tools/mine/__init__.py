"""Mining the strategy puzzles from played games. docs/strategy.md has the method."""
