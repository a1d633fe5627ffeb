"""The built-in questions, and the choice of those that fit a candidate."""
