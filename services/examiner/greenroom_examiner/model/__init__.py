"""The model on disk: where it comes from, and how it is converted."""
