"""Questions for jobs that the bank does not cover, from the O*NET database."""
