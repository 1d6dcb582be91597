from .exam import PAPER_KEY

__all__ = ["PAPER_KEY"]
