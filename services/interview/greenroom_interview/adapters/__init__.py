"""The other services, and the format of what is stored with them."""
