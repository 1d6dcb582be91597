"""Every page and kind of tap, at the usual size and at ten times it."""
