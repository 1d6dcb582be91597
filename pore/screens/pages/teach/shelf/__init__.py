"""/teach?view=edit, or view=own: a teacher's own lessons and puzzle sets."""
