"""`beginner` and `steady` in the relatives. They see a seat's view, and never the game."""
