"""What a learner has done and is doing, and how it is judged and kept."""
