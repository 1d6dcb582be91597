"""Learning `master`'s weights by playing on the engine: `python -m tools.retrain`."""
