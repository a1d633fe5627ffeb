"""The answer path, the rule chain and follow-ups."""
