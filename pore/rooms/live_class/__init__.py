"""A live class, and what its teacher and pupils can do. Its screens are in `teach/live/`."""
