"""What can be done, as data. `phrases/` reads it from words and prints it back, and `rules/` plays it."""
