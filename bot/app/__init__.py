"""One command from lock to commit: who may do it, what it changes, and who may read the result."""
