"""Turns an order into an interview's materials."""
