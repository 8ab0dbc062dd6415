"""A learner's folder of lessons: handing it out, updating it, and reading their progress."""
