"""Single-flight across replicas: duplicates share one model call."""
