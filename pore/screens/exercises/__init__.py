"""Steps on the stage: in a lesson, as puzzles, in a pupil's task and on the projector."""

# Importing these modules registers their drawings.
from . import arranging, judging, playing, relatives, scripted_deal, strategy  # noqa: F401
