"""Lesson plans, and the way through one."""
