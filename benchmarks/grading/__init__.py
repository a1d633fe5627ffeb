"""Fits the evaluators' heads to the graded answers in benchmarks/data, and measures them."""
