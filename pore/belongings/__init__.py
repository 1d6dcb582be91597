"""All of a person's things: one file, one import, and the server's copy of that file."""
