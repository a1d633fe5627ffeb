"""What a candidate has mastered, and what is due for review."""
