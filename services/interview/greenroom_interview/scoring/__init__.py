"""Rubrics, the evaluators that mark against them, and re-scoring."""
