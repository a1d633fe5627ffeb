"""Runs an installation on one machine: the stores' programs, the processes and their supervisor."""
