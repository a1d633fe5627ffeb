"""Coach chat."""
