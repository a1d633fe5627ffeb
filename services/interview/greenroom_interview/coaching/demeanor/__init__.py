"""Readings of how a candidate comes across on camera."""
