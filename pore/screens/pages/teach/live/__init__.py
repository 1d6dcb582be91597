"""Leading a live class from the projector. The phones are in pages/join/live_class/."""
