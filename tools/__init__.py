"""Run by us, and not shipped: `python -m tools.NAME`."""
