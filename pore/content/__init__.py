"""Lesson and puzzle files, read into values that the engine has checked."""

CONTENT_VARIABLE = "PORE_CONTENT"  # names the folder of `pore --content`
