"""A live class, and what its teacher and pupils can do. Its screens are in `teach/live/`.

A class owns its tables, which take their names and members from it. A step's id may give its answer
away, so a pupil's phone gets an `alias` or a `Ballot` instead.
"""
