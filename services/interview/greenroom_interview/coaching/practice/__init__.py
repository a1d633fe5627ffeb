"""Retries and better answers."""
