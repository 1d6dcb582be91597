from .exam import EXAM_KEY as PAPER_KEY

__all__ = ["PAPER_KEY"]
