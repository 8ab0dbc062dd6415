"""Calling a learner's function under guard, and explaining a run that did not return."""
