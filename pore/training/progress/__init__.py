"""What is kept of a learner's work, and how two copies of it add up."""
