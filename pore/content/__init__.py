"""Lesson and puzzle files, read into values that the engine has checked."""
