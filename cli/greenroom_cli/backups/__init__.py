"""Backups: a zip with a manifest, each MongoDB collection as BSON, and the settings file."""
