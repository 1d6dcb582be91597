"""Steps on the stage: in a lesson, as puzzles, in a pupil's task and on the projector."""

from . import arranging, judging, playing, relatives  # noqa: F401  (They register their drawings.)
