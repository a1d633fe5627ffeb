"""Stages, providers' settings and the ways in which a call fails."""
