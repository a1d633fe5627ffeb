"""The parts of `greenroom practice`."""
