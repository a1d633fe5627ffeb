"""Keeps the skills true to the code. It reads the source as text and never imports it."""
