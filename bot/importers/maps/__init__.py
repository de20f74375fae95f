"""Maps, from what is typed and from files."""
