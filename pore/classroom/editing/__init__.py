"""Lessons and puzzle sets while a teacher is building them."""
