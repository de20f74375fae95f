"""The map, as a picture and in words."""
