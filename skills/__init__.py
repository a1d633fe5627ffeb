"""Project knowledge in the Agent Skills format, and `guard`, which keeps it true."""
