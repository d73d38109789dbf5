"""`check`: try cases, shrink a failure, and report what went wrong."""
