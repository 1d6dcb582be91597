"""`beginner` and `steady` in the relatives. They know each game only through its view and judge."""
