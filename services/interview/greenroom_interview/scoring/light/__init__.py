"""The light evaluator, which judges with two small models and a set of linguistic checks."""
