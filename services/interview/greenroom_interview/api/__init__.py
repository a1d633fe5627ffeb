"""Servicers, and what clients are shown."""
