"""What protects a provider, and its owner's purse, from its callers."""
